import shader from '../../../shaders/rennet.glsl'
import { describeEffect } from '../../authoring.js'
import { original, panel, parameters, type RennetParameters } from './parameters.js'
import { colFlipAround, curdle, isPulsing, midGrey, reachOf } from './uniforms.js'

const own = {
  /** The colour of the lit frame around which others curdle. Unset: mid-grey. */
  center: parameters.center,
  /** How much brighter the curdled colour gets, so that a later Bloom takes it up. */
  glow: parameters.glow,
}

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export const rennetEffect = describeEffect({
  name: 'Rennet',
  parameters: { ...parameters, ...own } as Omit<RennetParameters, keyof typeof own> & typeof own,
  period: 1,
  // Lit colour strays further from grey than albedo does from its own centre, so these reach wider than the layer's.
  presets: {
    original,
    duotone: { top: '#ffb36b', bottom: '#143a8c', minDist: 0.6, scale: 0.2, mixy: 0.95, softness: 0.5 },
    neon: { top: '#19ffd1', bottom: '#ff2fa0', minDist: 0.3, scale: 0.15, mixy: 1, softness: 0.4, glow: 1.5 },
  },
  panel,
  isAnimated: isPulsing,
  appliesStrength: true,
  uniforms: {
    center: ['vec3', ({ center }) => center ?? midGrey],
    colFlip: ['float', (props) => colFlipAround(props, props.center ?? midGrey)],
    reach: ['vec3', reachOf],
  },
  glsl: {
    head: shader,
    color: `
      float alpha = clamp(frame.color.a, 1e-4, 1.0);
      vec3 color = frame.color.rgb / alpha, emitted = vec3(0.0);
      frame.mask = ${curdle('color', 'emitted', '$strength')};
      frame.color.rgb = (color + emitted) * alpha;`,
  },
})
