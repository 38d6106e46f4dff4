import { keepInView } from '../culling.js'
import { createLayerClass, type LayerClass, type LayerDescription } from '../layer.js'
import type { Parameters, Values } from '../parameters.js'
import { webgpu } from './backend.js'
import type { NodePart } from './part.js'
import type { UniformNodes } from './types.js'

/** A layer for WebGPURenderer, from its description and its node code. `$` holds the uniforms. */
export const defineLayer = <P extends Parameters, Derived>(
  description: LayerDescription<P> & { uniforms?: Derived },
  shader: (self: Values<P>) => NodePart<UniformNodes<P, Derived>>[],
  { movesVertices = false } = {},
): LayerClass<P> =>
  createLayerClass({ ...description, shader, attach: movesVertices ? keepInView : undefined, backend: webgpu })
