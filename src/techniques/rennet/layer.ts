import { Color } from 'three'
import shader from '../../../shaders/rennet.glsl'
import { describeLayer, type Draw } from '../../authoring.js'
import { commonColor } from './common-color.js'
import { original, panel, parameters, type RennetParameters } from './parameters.js'
import { colFlipAround, curdle, isPulsing, midGrey, reachOf, type Rennet } from './uniforms.js'

const tinted = new Color()

function centerOf({ center }: Rennet, draw: Draw): Color {
  if (center) return center
  const { map, color } = draw.material
  const common = map && commonColor(map)
  // The layer sees the map after the material's colour has tinted it.
  return common && color ? tinted.copy(common).multiply(color) : (common ?? midGrey)
}

/** Colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export const rennet = describeLayer({
  name: 'Rennet',
  parameters: parameters as RennetParameters,
  period: 1,
  presets: {
    original,
    bioluminescent: {
      top: '#00ffd5',
      bottom: '#0050ff',
      minDist: 0.09,
      scale: 0.12,
      mixy: 0.98,
      softness: 0.3,
      glow: 2,
      pulse: 0.25,
      speed: 0.25,
    },
    oxide: { top: '#2fb5a0', bottom: '#a04a18', minDist: 0.2, scale: 0.2, mixy: 0.85 },
    veins: { top: '#ffb020', bottom: '#ff3010', minDist: 0.025, scale: 0.3, mixy: 1, glow: 2 },
    acid: { minDist: 0.1, scale: 5, mixy: 0.8 },
  },
  panel,
  isAnimated: isPulsing,
  uniforms: {
    center: ['vec3', centerOf],
    colFlip: ['float', (props, draw) => colFlipAround(props, centerOf(props, draw))],
    reach: ['vec3', reachOf],
  },
  appliesStrength: true,
  alwaysFinite: true,
  glsl: {
    fragmentHead: shader,
    color: `surface.mask = ${curdle('surface.albedo', 'surface.glow', 'surface.share')};`,
  },
})
