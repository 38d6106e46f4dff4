import {
  createClass,
  Layer,
  TECHNIQUE,
  type Body,
  type LayerClass,
  type LayerDescription,
  type LayerTechnique,
} from '../core/layer.js'
import type { Mask } from '../core/mask.js'
import type { Parameters } from '../core/parameters.js'
import { webgl } from './backend.js'
import type { ShaderPart } from './part.js'

/** The code that multiplies a layer's `$rnMasks` by one mask, given the layer's own. */
export type MaskShader = (mask: Mask, layer: Layer, parts: ShaderPart[]) => ShaderPart[]

/** GLSL for how much a layer shows at this place. */
export const SHARE = '($strength * $rnMasks)'

/** Gives a body `$rnMasks`, the product of its masks, and `$rnMask`, which takes the number that `view` shows. */
export const withMasks =
  (body: (self: never) => ShaderPart[]) =>
  (layer: Layer): ShaderPart[] => {
    const parts = body(layer as never)
    const head = `${layer.masks.length ? '' : 'const '}float $rnMasks = 1.0;`
    return [
      { vertexHead: head, fragmentHead: `${head}float $rnMask = ${layer[TECHNIQUE].number ?? 0}.0;` },
      ...layer.masks.flatMap((mask) => (mask[TECHNIQUE].shader as MaskShader)(mask, layer, parts)),
      ...parts,
    ]
  }

/** One of the kit's own layers for WebGLRenderer. Its code applies `SHARE` itself. */
export const glslLayer = <P extends Parameters>(
  description: LayerDescription<P>,
  { glsl, attach, shape }: { glsl: Body<P, ShaderPart> } & Pick<LayerTechnique, 'attach' | 'shape'>,
): LayerClass<P> =>
  createClass(Layer, 'Layer', { ...description, glsl, attach, shape } as LayerDescription<P>, {
    backend: webgl,
    shader: withMasks(glsl),
  })
