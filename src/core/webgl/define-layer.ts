import { createLayerClass, type LayerClass, type LayerDescription, type LayerTechnique } from '../layer.js'
import type { Parameters } from '../parameters.js'
import { webgl } from './backend.js'
import type { ShaderPart } from './part.js'

/** A layer for WebGLRenderer, from its description and its lines of GLSL. */
export const defineLayer = <P extends Parameters>(
  description: LayerDescription<P>,
  code: Pick<LayerTechnique<P, ShaderPart>, 'shader' | 'attach'>,
): LayerClass<P> => createLayerClass({ ...description, ...code, backend: webgl })
