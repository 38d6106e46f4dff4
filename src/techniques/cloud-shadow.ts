import shader from '../../shaders/cloud-shadow.glsl'
import edge from '../../shaders/lib/edge.glsl'
import even from '../../shaders/lib/even.glsl'
import hash from '../../shaders/lib/hash.glsl'
import noise from '../../shaders/lib/tiled-noise.glsl'
import { describeLayer, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'
import { driftOf } from './lib/noise/tiled.js'
import { PERIOD, SPEED } from './sway/parameters.js'
import { inWind, wind } from './sway/wind.js'

/** The share of its own size that a cloud drifts in a unit of time. */
const PACE = 0.04

/** Drifting shadows of clouds, in the light of directional lamps. */
export const cloudShadow = describeLayer({
  name: 'CloudShadow',
  parameters: {
    /** The share of the ground that is in shade. */
    cover: param.number(0.35, 0, 1),
    /** About how wide a cloud is, in world units. */
    size: param.number(8, 1, 50),
    /** How far a shadow's edge fades. 0 is crisp. */
    softness: param.number(0.25, 0, 1),
    /** The way that the clouds drift, in the world. Unset: as the Wind above it blows. */
    direction: param.vector(1, 0, 0),
  },
  parent: wind,
  period: PERIOD,
  speed: SPEED,
  isAnimated: ({ cover }) => cover > 0 && cover < 1,
  presets: {
    /** A few small clouds with a hard edge. */
    fair: { cover: 0.25, size: 5, softness: 0 },
    /** The sun breaks through here and there. */
    overcast: { cover: 0.75, size: 14, softness: 0.8 },
  },
  lacks: (material) => ('emissive' in material ? undefined : 'lighting'),
  uniforms: {
    scale: ['float', ({ size }) => 1 / Math.max(size, 1e-3)],
    softness: bounded('softness'),
    drift: ['vec2', (props) => driftOf(inWind(props, 'direction'), PACE * props.time!)],
  },
  glsl: {
    fragmentHead: [hash, noise, edge, even, shader],
    shadow: `
      float cloud = coverOf(cloudNoise(cloudPlace(surface.worldPosition, surface.toLamp) * $scale - $drift), $cover, $softness);
      // Only a directional lamp shines the same way everywhere, and never fades.
      float turn = length(fwidth(surface.toLamp));
      if (surface.falloff == 1.0 && turn < 1e-6) {
        surface.shadow *= 1.0 - cloud;
        surface.mask = cloud;
      }`,
  },
})
