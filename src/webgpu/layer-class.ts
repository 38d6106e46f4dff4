import {
  createClass,
  Layer,
  type Body,
  type LayerClass,
  type LayerDescription,
  type LayerTechnique,
} from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import { webgpu } from './backend.js'
import type { NodePart } from './part.js'
import type { UniformNodes } from './types.js'

/** One of the kit's own layers for WebGPURenderer. `$` holds its uniforms. Its code applies its strength and masks itself. */
export const tslLayer = <P extends Parameters, Derived>(
  description: LayerDescription<P> & { uniforms?: Derived },
  tsl: Body<P, NodePart<UniformNodes<P, Derived>>>,
  { attach }: Pick<LayerTechnique, 'attach'> = {},
): LayerClass<P> =>
  createClass(Layer, 'Layer', { ...description, tsl, attach } as LayerDescription<P>, { backend: webgpu, shader: tsl })
