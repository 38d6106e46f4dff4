import { Box3, MathUtils, Matrix4, Vector2, Vector3 } from 'three'
import { TILE } from '../../core/noise/blue-noise.js'
import { driftAt } from '../../core/noise/drift.js'
import { noiseTile } from '../../core/noise/tile.js'
import type { Values } from '../../core/parameters.js'
import { bounded } from '../../core/definition.js'
import { transformOf } from '../../core/texels.js'
import type { dissolveEffectParameters } from './effect-parameters.js'
import type { cutParameters } from './parameters.js'

export type Cut = Values<typeof cutParameters> & { time: number | undefined }
export type Dissolve = Omit<Values<typeof dissolveEffectParameters>, 'color' | 'map' | 'exclude'>

/** The ground that a front has to cross. */
export class Ground {
  readonly box = new Box3()
  /** From the units in which `origin` is given to the space's own. */
  readonly scale = new Vector3()

  fitToFrame(aspect: number): this {
    this.box.min.setScalar(0)
    this.box.max.copy(this.scale.set(aspect, 1, 0))
    return this
  }

  fitToBox({ min, max }: Box3, unit: number): this {
    this.box.min.copy(min).divideScalar(unit)
    this.box.max.copy(max).divideScalar(unit)
    this.scale.setScalar(1)
    return this
  }
}

const [origin, direction, center, half] = /* @__PURE__ */ Array.from({ length: 4 }, () => new Vector3())
const journey = /* @__PURE__ */ new Vector2()

function originOn(self: Cut, { box, scale }: Ground): Vector3 {
  return self.origin ? origin.copy(self.origin).multiply(scale).clampScalar(-1e6, 1e6) : box.getCenter(origin)
}

function directionOn(self: Cut, { scale }: Ground): Vector3 {
  return direction
    .copy(self.direction)
    .setZ(self.direction.z * scale.z)
    .normalize()
}

/** Where the front first touches the ground, and 1 over the distance to where it leaves it. */
function journeyOn(self: Cut, ground: Ground): Vector2 {
  ground.box.getCenter(center)
  ground.box.getSize(half).multiplyScalar(0.5)
  let start: number, end: number
  if (self.shape === 'radial') {
    const { x, y, z } = center.sub(originOn(self, ground))
    start = ground.box.isEmpty() ? 0 : ground.box.distanceToPoint(origin)
    end = half.set(half.x + Math.abs(x), half.y + Math.abs(y), half.z + Math.abs(z)).length()
  } else {
    const { x, y, z } = directionOn(self, ground)
    const reach = half.x * Math.abs(x) + half.y * Math.abs(y) + half.z * Math.abs(z)
    start = center.dot(direction) - reach
    end = start + 2 * reach
  }
  return journey.set(start, 1 / Math.max(end - start, 1e-6))
}

const edgeColor = /* @__PURE__ */ new Vector3()

const toCells = /* @__PURE__ */ new Matrix4()

/** From a place to the cells of a `noiseMap`, through that texture's transform. Depth is scaled as its plane is. */
function toCellsOf({ noiseMap, cells }: Cut): Matrix4 {
  const [a, b, , c, d, , x, y] = transformOf(noiseMap!).elements
  const zoom = MathUtils.clamp(cells, -1e6, 1e6)
  toCells.set(a, c, 0, TILE * x, b, d, 0, TILE * y, 0, 0, Math.sqrt(Math.abs(a * d - b * c)), 0, 0, 0, 0, 1)
  return toCells.scale(half.setScalar(zoom))
}

const cutUniforms = {
  toCells: ['mat4', toCellsOf],
  tile: ['sampler2D', (self: Cut) => noiseTile(self.noiseMap)],
  drift: ['vec4', driftAt],
  progress: /* @__PURE__ */ bounded('progress'),
  spread: /* @__PURE__ */ bounded('spread', 1e-4, Infinity),
} as const

export const rimUniforms = {
  edgeWidth: /* @__PURE__ */ bounded('edgeWidth'),
  edgeColor: ['vec3', (self: Dissolve) => edgeColor.setFromColor(self.edgeColor).clampScalar(0, 1e4)],
  strength: /* @__PURE__ */ bounded('strength'),
} as const

type GroundTypes = { origin: 'vec3'; direction: 'vec3'; journey: 'vec2' }

/** The uniforms that `cutAt` reads. */
export const frontUniforms = <Self extends Cut, Context>(
  groundOf: (self: Self, context: Context) => Ground,
): typeof cutUniforms & {
  [Name in keyof GroundTypes]: readonly [GroundTypes[Name], (self: Self, context: Context) => unknown]
} => ({
  ...cutUniforms,
  origin: ['vec3', (self, context) => originOn(self, groundOf(self, context))],
  direction: ['vec3', (self, context) => directionOn(self, groundOf(self, context))],
  journey: ['vec2', (self, context) => journeyOn(self, groundOf(self, context))],
})

/** The lines that set `$cut` and `$front`, given GLSL for a place, its noise and the progress there. */
export const cutAt = ({ noiseMap }: Cut, place: string, noise: string, progress = '$progress'): string => `
  vec3 $at = ${place}, $cell = ${noiseMap ? '($toCells * vec4($at, 1.0)).xyz' : '$at * $cells'};
  float $cut = mix($threshold, ${noise}, $amount);
  vec2 $front = dissolveFront($shape, $at, $origin, $direction, $journey, $spread, ${progress});`

/** The lines that then set `$cover`, `$rim` and `$heat`. */
export const coverOf = (alpha: string, invert = false): string => `
  $rnMask = $cut;
  float $rim, $heat, $cover = dissolve(${alpha}, $front, $cut, $edgeWidth, $strength, ${invert}, $rim, $heat);`

export const flatNoise = 'inkNoise($tile, $cell.xy, $drift)'
const solidNoise = 'inkSolidNoise($tile, $cell, $drift)'

export const noiseIn = (space: string): string =>
  space === 'uv' ? `RN_HAS_UV ? ${flatNoise} : ${solidNoise}` : space === 'screen' ? flatNoise : solidNoise

export const ember = '$edgeColor * ($glow * $heat)'
