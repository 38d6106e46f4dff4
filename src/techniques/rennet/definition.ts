import { Color } from 'three'
import { describeLayer, type Draw } from '../../core/layer.js'
import { describeEffect } from '../../core/definition.js'
import { commonColor } from './common-color.js'
import { rennetEffectParameters } from './effect-parameters.js'
import { rennetParameters } from './parameters.js'
import { colFlipAround, isPulsing, midGrey, reachOf, type Rennet } from './uniforms.js'

const tinted = /* @__PURE__ */ new Color()

function centerOf({ center }: Rennet, draw: Draw): Color {
  if (center) return center
  const { map, color } = draw.material
  const common = map && commonColor(map)
  // The layer sees the map after the material's colour has tinted it.
  return common && color ? tinted.copy(common).multiply(color) : (common ?? midGrey)
}

export const rennetDefinition = /* @__PURE__ */ describeLayer({
  name: 'Rennet',
  parameters: rennetParameters,
  uniforms: {
    center: ['vec3', centerOf],
    colFlip: ['float', (self, draw) => colFlipAround(self, centerOf(self, draw))],
    reach: ['vec3', reachOf],
  },
  moves: isPulsing,
})

export const rennetEffectDefinition = /* @__PURE__ */ describeEffect({
  name: 'Rennet',
  parameters: rennetEffectParameters,
  uniforms: {
    center: ['vec3', (self) => self.center ?? midGrey],
    colFlip: ['float', (self) => colFlipAround(self, self.center ?? midGrey)],
    reach: ['vec3', reachOf],
  },
  moves: isPulsing,
})
