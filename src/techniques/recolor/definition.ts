import { Color, MathUtils, Matrix3, Vector3, type MeshStandardMaterial, type Texture } from 'three'
import { alphaHides } from '../../scene/alpha.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { bounded } from '../../core/definition.js'
import { STATE, type HasParameters } from '../../core/parameter-state.js'
import { watchLayout } from '../../core/laid-out-texture.js'
import { transformOf } from '../../core/texels.js'
import { recolorParameters } from './parameters.js'

type Recolor = Values<typeof recolorParameters>

const encoded = /* @__PURE__ */ new Color()
const inRange = (channel: number): number => MathUtils.clamp(channel, 0, 1e3)

/** Art is keyed on sRGB values. */
const encode = ({ r, g, b }: Color): Color => encoded.setRGB(inRange(r), inRange(g), inRange(b)).convertLinearToSRGB()

const traits = /* @__PURE__ */ new Vector3()

/** The key's `leeway`, and how `hued` and how `pure` it is. shaders/recolor.glsl says what each is for. */
function traitsOf({ from, tolerance }: Recolor): Vector3 {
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

function hasAttribute(self: Recolor, { mesh }: Draw): boolean {
  if (mesh.geometry.hasAttribute(self.perInstance as string)) return true
  const message = `perInstance is '${self.perInstance}', but the geometry has no such attribute, so \`to\` is used.`
  ;(self as unknown as HasParameters)[STATE].warn('perInstance attribute', message)
  return false
}

const identity = /* @__PURE__ */ new Matrix3()

/** A mask with no transform or channel of its own is laid out as the material's map is. */
const maskFollowsMap = ({ maskMap }: Recolor): boolean => !maskMap!.channel && transformOf(maskMap!).equals(identity)

const glowOf = ({ material }: Draw): Texture => (material as MeshStandardMaterial).emissiveMap!

/** The alpha below which a texel of the map is out of sight. */
function leastAlpha(_: Recolor, draw: Draw): number {
  const FAINTEST = 0.1
  return alphaHides(draw) ? FAINTEST : 0
}

/** three ignores an emissiveMap's alpha, so its texels are hidden only if they are the map's too. */
const leastGlowAlpha = (self: Recolor, draw: Draw): number =>
  glowOf(draw)?.source === draw.material.map?.source ? leastAlpha(self, draw) : 0

export const recolorDefinition = /* @__PURE__ */ describeLayer({
  name: 'Recolor',
  parameters: recolorParameters,
  uniforms: {
    key: ['vec3', ({ from }) => encode(from)],
    paint: ['vec3', ({ to }) => encode(to)],
    traits: ['vec3', traitsOf],
    strength: /* @__PURE__ */ bounded('strength'),
    hasAttribute: ['bool', hasAttribute],
    leastAlpha: ['float', leastAlpha],
    leastGlowAlpha: ['float', leastGlowAlpha],
    maskMap: ['sampler2D', ({ maskMap }) => watchLayout(maskMap!)],
    maskMatrix: ['mat3', ({ maskMap }) => transformOf(maskMap!)],
    maskFollowsMap: ['bool', maskFollowsMap],
    // WebGLRenderer's shaders have these two already.
    glowMap: ['sampler2D', (_, draw) => glowOf(draw)],
    glowMatrix: ['mat3', (_, draw) => transformOf(glowOf(draw))],
  },
  perMesh: ({ perInstance }) => typeof perInstance === 'string',
})
