import type { Node, PassNode } from 'three/webgpu'
import { defineEffect } from '../webgpu/define-effect.js'
import type { LookDocument, LookSupplies } from './document.js'
import { effectReader } from './effects.js'

const read = /* @__PURE__ */ effectReader(defineEffect)

/** The scene's `pass`, with a look's effects over it. */
export function lookEffects(
  look: LookDocument | string,
  { input, ...supplies }: LookSupplies & { input: PassNode },
): Node {
  const scene = { camera: input.camera, depth: input.getTextureNode('depth') }
  let output: Node = input
  for (const [Class, props] of read(look, supplies)) output = new Class({ ...props, ...scene, input: output })
  return output
}
