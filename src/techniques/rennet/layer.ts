import { Color } from 'three'
import rennet from '../../../shaders/rennet.glsl'
import { defineLayer, type Draw } from '../../core/layer.js'
import { commonColor } from './common-color.js'
import { rennetParameters } from './parameters.js'
import { colFlipAround, curdle, isPulsing, midGrey, pulsedMinDist, type Rennet } from './uniforms.js'

const tinted = /* @__PURE__ */ new Color()

function centerOf({ center }: Rennet, { material: { map, color } }: Draw): Color {
  if (center) return center
  const common = map && commonColor(map)
  // The layer sees the map after the material's colour has tinted it.
  return common ? tinted.copy(common).multiply(color!) : midGrey
}

/** Colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export class RennetLayer extends defineLayer({
  name: 'Rennet',
  parameters: rennetParameters,
  uniforms: {
    center: ['vec3', centerOf],
    colFlip: ['float', (self, draw) => colFlipAround(self, centerOf(self, draw))],
    minDist: ['float', pulsedMinDist],
  },
  moves: isPulsing,
  shader: () => [{ fragmentHead: rennet, color: curdle('diffuseColor.rgb', 'rn_glow') }],
}) {}
