import { describeLayer } from '../../core/layer.js'
import { spaceUniforms } from '../../core/space.js'
import { colorNoiseParameters } from './parameters.js'

export const colorNoiseTechnique = /* @__PURE__ */ describeLayer({
  name: 'ColorNoise',
  parameters: colorNoiseParameters,
  uniforms: spaceUniforms,
  perMesh: ({ space }) => space === 'uv',
})
