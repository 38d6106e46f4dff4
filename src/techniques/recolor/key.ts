// Recolor's key, as the shader needs it.
import { Color, MathUtils, Vector3 } from 'three'

const encoded = /* @__PURE__ */ new Color()
const inRange = (channel: number): number => MathUtils.clamp(channel, 0, 1e3)

/** Art is keyed on sRGB values. */
export const encode = ({ r, g, b }: Color): Color =>
  encoded.setRGB(inRange(r), inRange(g), inRange(b)).convertLinearToSRGB()

const traits = /* @__PURE__ */ new Vector3()

/** The key's `leeway`, and how `hued` and how `pure` it is. shaders/recolor.glsl says what each is for. */
export function traitsOf({ from, tolerance }: { from: Color; tolerance: number }): Vector3 {
  const PUREST = 2 / 3
  const { r, g, b } = encode(from)
  const length = Math.sqrt(r * r + g * g + b * b)
  const chroma = Math.sqrt(((r - g) ** 2 + (g - b) ** 2 + (b - r) ** 2) / 3)
  const saturation = chroma / Math.max(length, 1e-3)
  // Everyday colours crowd around a dull key, so it gets less leeway than a pure one.
  const leeway = tolerance * Math.max(saturation ** 2 / PUREST, 0.2) * length
  return traits
    .set(leeway, MathUtils.smoothstep(chroma, 0.04, 0.12), MathUtils.smoothstep(saturation, 0.66, 0.78))
    .clampScalar(-1e6, 1e6)
}
