import type { LayerDefinition } from '../core/definition.js'
import { createClass, Layer, TECHNIQUE, type LayerClass, type Mask } from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import { fieldsIn } from '../core/stages.js'
import { sharedUniforms } from '../core/uniforms.js'
import { drawHooks, webgl } from './hooks.js'
import type { ShaderPart } from './part.js'
import { paintFields, stageParts } from './surface.js'

/** The code that multiplies a layer's `$rnMasks` by one mask. `parts` are the layer's own. */
export type MaskShader = (mask: Mask, layer: Layer, parts: ShaderPart[]) => ShaderPart[]

/** Gives a layer's parts `$rnMasks`, the product of its masks, and `$rnMask`, the number that `view` shows. */
export function withMasks(layer: Layer, parts: ShaderPart[]): ShaderPart[] {
  const head = `${layer.masks.length ? '' : 'const '}float $rnMasks = 1.0;`
  return [
    { vertexHead: head, fragmentHead: `${head}float $rnMask = 1.0;` },
    ...layer.masks.flatMap((mask) => (mask[TECHNIQUE].shader as MaskShader)(mask, layer, parts)),
    ...parts,
  ]
}

/**
 * `layerClassOf` for a checked definition whose one stage writes `paintFields` and reads no others. It draws the same,
 * and leaves the code for all other stages and fields out of a bundle.
 */
export function paintLayerClassOf<P extends Parameters>(definition: LayerDefinition<P>): LayerClass<P> {
  const { fragmentHead, color } = definition.glsl as Record<string, string>
  const written = fieldsIn(color).filter((name) => name !== 'aim' && name !== 'share')
  return createClass(Layer, 'Layer', definition, {
    backend: webgl,
    hooks: [drawHooks],
    uniforms: { ...sharedUniforms(definition as LayerDefinition), ...(definition as LayerDefinition).uniforms },
    meshUniforms: {},
    shader: (layer: Layer) =>
      withMasks(layer, [{ fragmentHead }, ...stageParts(layer, 'color', color, paintFields, written)]),
  })
}
