import rennet from '../../../shaders/rennet.glsl'
import { defineEffect } from '../../core/effect.js'
import { rennetParameters } from './parameters.js'
import { colFlipAround, curdle, isPulsing, midGrey, pulsedMinDist } from './uniforms.js'

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export class RennetEffect extends defineEffect({
  name: 'Rennet',
  parameters: rennetParameters,
  uniforms: {
    center: ['vec3', (self) => self.center ?? midGrey],
    colFlip: ['float', (self) => colFlipAround(self, self.center ?? midGrey)],
    minDist: ['float', pulsedMinDist],
  },
  moves: isPulsing,
  sources: [rennet],
  main: () => `
    float alpha = saturate(inputColor.a);
    vec3 color = inputColor.rgb / max(alpha, 1e-4), emitted = vec3(0.0);
    ${curdle('color', 'emitted')}
    outputColor = vec4((color + emitted) * max(alpha, 1e-4), inputColor.a);`,
}) {}
