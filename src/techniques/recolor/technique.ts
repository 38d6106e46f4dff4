import { Color, MathUtils } from 'three'
import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { bounded } from '../../core/technique.js'
import { TUNING, type Tunable } from '../../core/tuning.js'
import { recolorParameters } from './parameters.js'

type Recolor = Values<typeof recolorParameters>

const encoded = /* @__PURE__ */ new Color()
const inRange = (channel: number): number => MathUtils.clamp(channel, 0, 1e3)

/** Art is keyed on sRGB values. */
const encode = ({ r, g, b }: Color): Color => encoded.setRGB(inRange(r), inRange(g), inRange(b)).convertLinearToSRGB()

const lengthOf = ({ r, g, b }: Color): number => Math.sqrt(r * r + g * g + b * b)

/** How far a colour lies from grey. */
const chromaOf = ({ r, g, b }: Color): number => Math.sqrt(((r - g) ** 2 + (g - b) ** 2 + (b - r) ** 2) / 3)

const saturationOf = (color: Color): number => chromaOf(color) / Math.max(lengthOf(color), 1e-3)

/** How far off its line the key may lie. Everyday colours crowd around a dull key, so it gets less than a pure one. */
function leewayOf({ from, tolerance }: Recolor): number {
  const PUREST = 2 / 3
  const key = encode(from)
  return tolerance * Math.max(saturationOf(key) ** 2 / PUREST, 0.2) * lengthOf(key)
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
    hued: ['float', ({ from }) => MathUtils.smoothstep(chromaOf(encode(from)), 0.04, 0.12)],
    pure: ['float', ({ from }) => MathUtils.smoothstep(saturationOf(encode(from)), 0.66, 0.78)],
    strength: /* @__PURE__ */ bounded('strength'),
    hasAttribute: ['bool', hasAttribute],
  },
  perMesh: ({ perInstance }) => typeof perInstance === 'string',
})
