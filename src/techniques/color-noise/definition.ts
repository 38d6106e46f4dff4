import { bounded } from '../../core/definition.js'
import { describeLayer } from '../../core/layer.js'
import { spaceUniforms } from '../../scene/space.js'
import { colorNoiseParameters } from './parameters.js'

export const colorNoiseDefinition = /* @__PURE__ */ describeLayer({
  name: 'ColorNoise',
  parameters: colorNoiseParameters,
  uniforms: {
    ...spaceUniforms,
    hue: /* @__PURE__ */ bounded('hue', -1e3, 1e3),
    value: /* @__PURE__ */ bounded('value', -1e3, 1e3),
  },
  perMesh: ({ space }) => space !== 'world' && space !== 'screen',
})
