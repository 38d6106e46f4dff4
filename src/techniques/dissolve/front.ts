// Where a dissolve's front is, and the GLSL that finds the cut from it.
import { Vector2, Vector3, type Box3 } from 'three'
import { boundsIn, type Bounds, type MeshDraw, type Space, type Values } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { TILE } from '../lib/noise/blue-noise.js'
import { driftAt } from '../lib/noise/drift.js'
import { noiseTile } from '../lib/noise/tile.js'
import type { CutParameters, RimParameters } from './parameters.js'

export type Cut = Values<CutParameters>

const [origin, direction, center, half, edgeColor] = Array.from({ length: 5 }, () => new Vector3())
const journey = new Vector2()

export const isFlat = (space: Space): boolean => space === 'uv' || space === 'screen'

/** On a flat ground, `origin` is given from 0 to 1 across and up. */
function originOn(cut: Cut, { space, box }: Bounds): Vector3 {
  if (!cut.origin) return box.getCenter(origin)
  origin.copy(cut.origin).clampScalar(-1e6, 1e6)
  return isFlat(space) ? origin.multiply(box.max) : origin
}

const directionOn = (cut: Cut, { space }: Bounds): Vector3 =>
  direction
    .copy(cut.direction)
    .setZ(isFlat(space) ? 0 : cut.direction.z)
    .normalize()

/** Where the front first touches the ground, and 1 over the distance to where it leaves it. */
export function journeyOn(cut: Cut, ground: Bounds): Vector2 {
  const start = distanceOver(cut, ground, ground.box, false)
  return journey.set(start, 1 / Math.max(distanceOver(cut, ground, ground.box, true) - start, 1e-6))
}

/** How far the front has come when it first touches a box, or else when it leaves it. */
export function distanceOver(cut: Cut, ground: Bounds, box: Box3, leaves: boolean): number {
  box.getCenter(center)
  box.getSize(half).multiplyScalar(0.5)
  if (cut.shape === 'radial') {
    const { x, y, z } = center.sub(originOn(cut, ground))
    if (leaves) return half.set(half.x + Math.abs(x), half.y + Math.abs(y), half.z + Math.abs(z)).length()
    return box.isEmpty() ? 0 : box.distanceToPoint(origin)
  }
  const { x, y, z } = directionOn(cut, ground)
  const reach = half.x * Math.abs(x) + half.y * Math.abs(y) + half.z * Math.abs(z)
  return center.dot(direction) + (leaves ? reach : -reach)
}

type Read<Props, Context> = readonly [string, (props: Props, context: Context) => unknown]

/** The uniforms that depend on the ground that the front has to cross. */
export const frontUniforms = <Props extends Cut, Context>(
  groundOf: (props: Props, context: Context) => Bounds,
): Record<string, Read<Props, Context>> => ({
  origin: ['vec3', (props, context) => originOn(props, groundOf(props, context))],
  direction: ['vec3', (props, context) => directionOn(props, groundOf(props, context))],
  journey: ['vec2', (props, context) => journeyOn(props, groundOf(props, context))],
})

export const frontOnMeshes = frontUniforms(({ space }: Cut & { space: Space }, draw: MeshDraw) => boundsIn(space, draw))

export const cutUniforms = {
  tile: ['sampler2D', ({ noiseMap }: Cut) => noiseTile(noiseMap)],
  drift: ['vec4', driftAt],
  progress: bounded('progress'),
  spread: bounded('spread', 1e-4, Infinity),
} as const

export const rimUniforms = {
  edgeWidth: bounded('edgeWidth'),
  edgeColor: ['vec3', (props: Values<RimParameters>) => edgeColor.setFromColor(props.edgeColor).clampScalar(0, 1e4)],
} as const

const flatNoise = 'inkNoise($tile, cell.xy, $drift)'
const solidNoise = 'inkSolidNoise($tile, cell, $drift)'

const noiseIn = (space: Space): string =>
  space === 'uv' ? `surface.hasUv ? ${flatNoise} : ${solidNoise}` : space === 'screen' ? flatNoise : solidNoise

/** The lines that set `cut` and `front`, given GLSL for a place and for the progress there. */
export const cutAt = ({ noiseMap, shape }: Cut, space: Space, place: string, progress: string): string => `
  vec3 at = ${place}, cell = at * $cells;
  ${noiseMap ? `cell = dissolveLayOut(cell, $noiseMap.transform, ${TILE}.0);` : ''}
  float cut = mix($threshold, ${noiseIn(space)}, $amount);
  vec2 front = ${
    shape === 'uniform'
      ? `vec2(1.0 - ${progress}, 0.0)`
      : `dissolveFront(${shape === 'radial' ? 'distance(at, $origin)' : 'dot(at, $direction)'}, $journey, $spread, ${progress})`
  };`
