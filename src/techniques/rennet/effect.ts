import rennet from '../../../shaders/rennet.glsl'
import { defineEffect } from '../../webgl/effect.js'
import { rennetEffectDefinition } from './definition.js'
import { curdle } from './uniforms.js'

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export class RennetEffect extends defineEffect(rennetEffectDefinition, {
  sources: [rennet],
  main: () => `
    float alpha = saturate(inputColor.a);
    vec3 color = inputColor.rgb / max(alpha, 1e-4), emitted = vec3(0.0);
    ${curdle('color', 'emitted')}
    outputColor = vec4((color + emitted) * max(alpha, 1e-4), inputColor.a);`,
}) {}
