import rennet from '../../../shaders/rennet.glsl'
import { defineLayer } from '../../core/webgl/define-layer.js'
import { rennetTechnique } from './technique.js'
import { curdle } from './uniforms.js'

/** Colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export class RennetLayer extends defineLayer(rennetTechnique, {
  shader: () => [{ fragmentHead: rennet, color: curdle('diffuseColor.rgb', 'rn_glow') }],
}) {}
