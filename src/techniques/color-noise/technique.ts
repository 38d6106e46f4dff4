import { MathUtils } from 'three'
import { describeLayer } from '../../core/layer.js'
import { spaceUniforms } from '../../core/space.js'
import { colorNoiseParameters } from './parameters.js'

export const colorNoiseTechnique = /* @__PURE__ */ describeLayer({
  name: 'ColorNoise',
  parameters: colorNoiseParameters,
  uniforms: {
    ...spaceUniforms,
    hue: ['float', ({ hue, strength }) => MathUtils.clamp(hue * strength, -1e3, 1e3)],
    value: ['float', ({ value, strength }) => MathUtils.clamp(value * strength, -1e3, 1e3)],
  },
  perMesh: ({ space }) => space !== 'world' && space !== 'screen',
})
