import { Color, MathUtils } from 'three'
import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { TUNING, type Tunable } from '../../core/tuning.js'
import { recolorParameters } from './parameters.js'

type Recolor = Values<typeof recolorParameters>

const encoded = /* @__PURE__ */ new Color()
const bounded = (channel: number): number => MathUtils.clamp(channel, 0, 1e3)

/** Art is keyed on sRGB values. */
const encode = ({ r, g, b }: Color): Color => encoded.setRGB(bounded(r), bounded(g), bounded(b)).convertLinearToSRGB()

/** How far off its line the key may lie. Everyday colours crowd around a dull key, so it gets less than a pure one. */
function leewayOf({ from, tolerance }: Recolor): number {
  const PUREST = 2 / 3
  const { r, g, b } = encode(from)
  const length2 = r * r + g * g + b * b
  const purity = (length2 - (r + g + b) ** 2 / 3) / Math.max(length2, 1e-6) / PUREST
  return tolerance * Math.max(purity, 0.2) * Math.sqrt(length2)
}

function hasAttribute(self: Recolor, { mesh }: Draw): boolean {
  if (mesh.geometry.hasAttribute(self.perInstance as string)) return true
  const message = `perInstance is '${self.perInstance}', but the geometry has no such attribute, so \`to\` is used.`
  ;(self as unknown as Tunable)[TUNING].warn('perInstance attribute', message)
  return false
}

export const recolorTechnique = /* @__PURE__ */ describeLayer({
  name: 'Recolor',
  parameters: recolorParameters,
  uniforms: {
    key: ['vec3', ({ from }) => encode(from)],
    paint: ['vec3', ({ to }) => encode(to)],
    leeway: ['float', leewayOf],
    hasAttribute: ['bool', hasAttribute],
  },
  perMesh: ({ perInstance }) => typeof perInstance === 'string',
})
