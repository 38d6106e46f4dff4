import rennet from '../../../shaders/rennet.glsl'
import { blended } from '../../webgl/blend.js'
import { glslLayer } from '../../webgl/layer-class.js'
import { rennetDefinition } from './definition.js'
import { curdle } from './uniforms.js'

/** Colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export class RennetLayer extends glslLayer(rennetDefinition, {
  glsl: (self) => [{ fragmentHead: rennet }, blended(self, (share) => curdle('diffuseColor.rgb', 'rn_glow', share))],
}) {}
