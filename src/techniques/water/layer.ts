import hash from '../../../shaders/lib/hash.glsl'
import noise from '../../../shaders/lib/tiled-noise.glsl'
import waves from '../../../shaders/water-waves.glsl'
import shader from '../../../shaders/water.glsl'
import { describeLayer, param } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { driftOf } from '../lib/noise/tiled.js'
import { heightAt, wavesOf } from './waves.js'

const LEAST = 1e-3
const scaleOf = ({ rippleSize }: { rippleSize: number }): number => 1 / Math.max(rippleSize, LEAST)

/** Water on any mesh: colour by depth, foam on every shore, ripples and waves. After Erik Roystan Ross. */
export const water = describeLayer({
  name: 'Water',
  parameters: {
    /** Its colour where it is shallow. */
    shallow: param.color('#2fe0d0'),
    /** Its colour from `depth` down. */
    deep: param.color('#1479c9'),
    /** How far down the bed is lost from sight, in world units. */
    depth: param.number(2, 0.1, 10),
    /** How much of the bed shows through the shallows. 0 is opaque. */
    clarity: param.number(0.6, 0, 1),
    /** The colour of foam and ripples. */
    foam: param.color('white'),
    /** How far foam reaches from a shore, in world units. */
    foamWidth: param.number(0.3, 0, 2),
    /** How much of it has ripples drawn on it. */
    ripples: param.number(0.4, 0, 1),
    /** About how long a ripple is, in world units. */
    rippleSize: param.number(1.2, 0.1, 10),
    /** From trough to crest, in world units. */
    waveHeight: param.number(0.15, 0, 2),
    /** From crest to crest, in world units. */
    waveLength: param.number(6, 0.5, 30),
    /** The way that waves run and the water flows, in the world. */
    direction: param.vector(1, 0, 0),
    /** How fast the ripples are carried along, in world units a second. */
    flow: param.number(0.1, 0, 4),
    /** From 0 for a mirror to 1 for matte. */
    roughness: param.number(0.3, 0, 1),
    /** The light that it gives off, as a share of its colour. */
    glow: param.number(0, 0, 4),
  },
  // Foam washes in once in this time.
  period: 4,
  presets: {
    /** A flat sea with bold white marks. */
    cartoon: { shallow: '#22b8ee', deep: '#0a6fe0', clarity: 0, foamWidth: 0.35, ripples: 0.6, roughness: 1 },
    lagoon: {
      shallow: '#1fe8cf',
      deep: '#058fb0',
      depth: 3,
      clarity: 0.75,
      foamWidth: 0.12,
      ripples: 0.3,
      roughness: 0.15,
    },
    river: {
      shallow: '#74c9a8',
      deep: '#1c6a78',
      depth: 1.2,
      rippleSize: 0.7,
      ripples: 0.5,
      waveHeight: 0.04,
      waveLength: 2,
      flow: 1.2,
    },
    lava: {
      shallow: '#ff7a00',
      deep: '#a80f00',
      foam: '#ffc933',
      clarity: 0,
      ripples: 0.75,
      roughness: 1,
      glow: 1.2,
      speed: 0.25,
    },
  },
  panel: { main: ['shallow', 'deep', 'depth', 'clarity', 'foamWidth', 'ripples', 'waveHeight'] },
  methods: {
    /** How far the waves have lifted the water above its mesh, at a place in the world. */
    heightAt,
  },
  seeThrough: true,
  reach: ({ waveHeight }) => Math.abs(waveHeight) / 2,
  uniforms: {
    depth: bounded('depth', LEAST, Infinity),
    clarity: bounded('clarity'),
    ripples: bounded('ripples'),
    glow: bounded('glow', 0, Infinity),
    waves: ['vec3[3]', wavesOf],
    scale: ['float', scaleOf],
    // Two noises pass each other, so that ripples change where nothing flows.
    ahead: ['vec2', (props) => driftOf(props.direction, props.time! * (props.flow * scaleOf(props) + 0.06))],
    astern: ['vec2', (props) => driftOf(props.direction, props.time! * (props.flow * scaleOf(props) - 0.06))],
  },
  glsl: {
    vertexHead: [waves, 'varying float $level;'],
    fragmentHead: [hash, noise, waves, shader, 'varying float $level;'],
    vertex: `
      $level = surface.worldPosition.y;
      surface.worldOffset.y = 0.5 * $waveHeight * waterWaves(surface.worldPosition.xz, $waves[0], $waves[1], $waves[2]).x;`,
    coverage: `
      const float REACH = 1.1;
      vec3 here = surface.worldPosition;
      vec4 $noise = tiledNoise(here.xz * $scale - $ahead) + 0.6 * tiledNoise(nextOctave(here.xz * $scale - $astern));
      // Straight down from the calm surface, so that neither the camera nor a wave changes it.
      float $sunk = saturate(abs($level - surface.behind.y) / $depth);
      float across = length(dFdx(here)), pixel = max(sqrt(across * length(dFdy(here))), 1e-6);
      float $froth = 0.7 * waterRipples($noise, $ripples);
      if ($foamWidth > 0.0) {
        float shore = waterShore(here, REACH * $foamWidth, across) / $foamWidth;
        float foam = waterFoam(shore, pixel / $foamWidth, $noise, fract(0.25 * $time + 0.3 * $noise.w));
        if (shore < 2.0 * REACH - 0.01) $froth = max($froth, foam);
      }
      surface.mask = $froth;
      surface.coverage = 1.0 - $clarity * pow2(1.0 - $sunk) * (1.0 - $froth);
      // Water that one sees through casts no shadow on its own bed.
      #ifdef RN_SHADOW
      if ($clarity > 0.0) surface.coverage = 0.0;
      #endif`,
    normal: `
      vec2 slope = 0.5 * $waveHeight * waterWaves(surface.worldPosition.xz, $waves[0], $waves[1], $waves[2]).yz;
      slope += 0.25 * $ripples * $noise.zw;
      surface.worldNormal -= vec3(slope.x, 0.0, slope.y) * surface.worldNormal.y;`,
    color: `
      surface.albedo = mix(mix($shallow, $deep, $sunk * (2.0 - $sunk)), $foam, $froth);
      surface.unlit = min($glow, 1.0);
      surface.glow = surface.albedo * max($glow - 1.0, 0.0);
      surface.roughness = mix($roughness, 1.0, $froth);
      surface.metalness = 0.0;`,
  },
})
