// What a definition can read of the buffer that is drawn before its scene: `surface.edge`, `surface.behind` and the like.
import {
  DataTexture,
  FloatType,
  LinearFilter,
  NormalBlending,
  RGBAFormat,
  Vector4,
  type Material,
  type Object3D,
  type Texture,
} from 'three'
import pack from '../../../shaders/frame/pack.glsl'
import read from '../../../shaders/frame/read.glsl'
import type { Draw } from '../../core/draw.js'
import { mapCode } from '../../core/glsl-code.js'
import { TECHNIQUE, type Code, type Instance, type Layer, type Technique } from '../../core/layer.js'
import { STATE } from '../../core/parameter-state.js'

/** The buffer of the render that is under way. */
export interface Seen {
  surfaces: Texture
  edges: Texture
  /** The most that a distance can be, in pixels; the frame's height; and a pixel's size, negative without perspective. */
  lens: Vector4
  /** From a pixel of the frame to one of the buffer: a scale and an offset. */
  mapping(): Vector4
}

export const frame: {
  seen?: Seen
  /** Set while the scene is drawn small, to be enlarged. */
  inTexels?: boolean
  /** Set while an effect draws what it leaves alone. The lines of those meshes join them. */
  excluded?: Set<Object3D>
} = {}

const EXPRESSIONS: [RegExp, string][] = [
  [/\bsurface\s*\.\s*(edge|behind)\b/g, 'rn_$1(surface.viewPosition)'],
  [/\bsurface\s*\.\s*pixel\b/g, '(1.0 / $$rnFrameLens.y)'],
  [/\bsurface\s*\.\s*fold\b/g, 'rn_fold()'],
  [/\bsurface\s*\.\s*inTexels\b/g, '$$rnFrameInTexels'],
  [/\$edgesAt\s*\(/g, 'rn_edgesAt(surface.viewPosition, '],
  [/\$seenAt\s*\(/g, 'rn_seenAt('],
]

/** Spells out the fields and the helper that read the buffer. */
export function expandReads(code: Code): void {
  const before = JSON.stringify(code)
  for (const [pattern, text] of EXPRESSIONS) mapCode(code, (each) => each.replace(pattern, text))
  const after = JSON.stringify(code)
  if (after === before) return
  code.reads = { edges: /rn_edge|rn_fold|rnFrameLens/.test(after), behind: /rn_(behind|seenAt)\(/.test(after) }
  code.fragmentHead.unshift(pack, read)
}

const readsOf = (self: Instance<never, Technique>): Code['reads'] =>
  self[TECHNIQUE].glsl && self[TECHNIQUE].codeOf?.(self[STATE]).reads

export const reads = (layer: Layer, what: 'edges' | 'behind'): boolean =>
  !!readsOf(layer)?.[what] || layer.masks.some((mask) => readsOf(mask)?.[what])

/** Whether nothing shows through a material, but for the holes of its texture. */
export function isSolid(material: Material): boolean {
  const { wireframe, transmission } = material as { wireframe?: boolean; transmission?: number }
  if (!material.depthWrite || wireframe || transmission) return false
  const isSoft = 'isSpriteMaterial' in material && !material.alphaTest
  return !material.transparent || (material.opacity >= 1 && material.blending === NormalBlending && !isSoft)
}

let blank: Seen | undefined

/** This render's buffer, or else a blank. WebGPU compiles for a texture's type and filter, so the blank's match. */
export function seen(): Seen {
  if (frame.seen) return frame.seen
  if (blank) return blank
  const surfaces = new DataTexture(new Float32Array(4), 1, 1, RGBAFormat, FloatType)
  const edges = new DataTexture(new Uint8Array(4), 1, 1)
  edges.minFilter = edges.magFilter = LinearFilter
  surfaces.needsUpdate = edges.needsUpdate = true
  const nowhere = new Vector4(0, 0, 0, 0)
  return (blank = { surfaces, edges, lens: new Vector4(1e3, 1e3, 1), mapping: () => nowhere })
}

/** 2 for a mesh that reads what is behind it, 1 for another solid one, 0 for the rest. */
const roleOf = ({ layers, material }: Draw): number =>
  (layers as Layer[]).some((layer) => reads(layer, 'behind')) ? 2 : +isSolid(material)

/** All the layers of a shader share these. */
export const frameUniforms = {
  rnFrameSurfaces: ['sampler2D', () => seen().surfaces],
  rnFrameInTexels: ['bool', () => !!frame.inTexels],
  rnFrameEdges: ['sampler2D', () => seen().edges],
  rnFrameMapping: ['vec4', () => seen().mapping()],
  rnFrameLens: ['vec4', (_: unknown, draw: Draw) => seen().lens.setW(roleOf(draw))],
} as const
