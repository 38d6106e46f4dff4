import rennet from '../../../shaders/rennet.glsl'
import { defineEffect } from '../../core/webgl/effect.js'
import { rennetEffectTechnique } from './technique.js'
import { curdle } from './uniforms.js'

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export class RennetEffect extends defineEffect(rennetEffectTechnique, {
  sources: [rennet],
  main: () => `
    float alpha = saturate(inputColor.a);
    vec3 color = inputColor.rgb / max(alpha, 1e-4), emitted = vec3(0.0);
    ${curdle('color', 'emitted')}
    outputColor = vec4((color + emitted) * max(alpha, 1e-4), inputColor.a);`,
}) {}
