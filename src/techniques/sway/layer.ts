import { MathUtils, Vector3, Vector4 } from 'three'
import shader from '../../../shaders/sway.glsl'
import { describeLayer, param, type Values } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { PERIOD, SPEED, weather, type Weather } from './parameters.js'
import { placementOf } from './placement.js'
import { blankTable } from './plant-table.js'
import { locatePushers, MOST_PUSHERS, objects, positions } from './pushers.js'
import { reachOf } from './reach.js'
import { inWind, wind } from './wind.js'

const motion = {
  /** `'bend'` is an arc that keeps its length. `'shear'`, the original, slides everything above `root`. */
  mode: param.mode('bend', 'shear'),
  /** How far the tip travels: in the world for `'bend'`, in the mesh's own space for `'shear'`. */
  amplitude: param.number(0.2, 0, 2),
}

const plant = {
  /** The local y at which bending starts. Unset: the bottom of the geometry, or of the whole object. */
  root: param.optional(param.number(0, -2, 2)),
  /** The local length over which it bends. Unset: up to the top. */
  height: param.optional(param.number(1, 0.05, 8)),
  /** The curve's exponent, from 1 to 16. 1 hinges at the root, 2 is an even arc, more bends only the top. */
  stiffness: param.number(2, 1, 6),
  /** The length of the wave that crosses the field, in world units. 0 moves everything together. */
  wavelength: param.number(4, 0, 30),
  /** How much each plant quivers and strays from its neighbours. */
  flutter: param.number(0.4, 0, 1),
  /** Up to 8 objects, or refs to them, that part the plants in `'bend'`. */
  pushers: objects,
  /** How far from a pusher plants give way, in world units. */
  pushRadius: param.number(1, 0, 5),
}

const [vector3, vector4] = [new Vector3(), new Vector4()]
const TURN = 2 * Math.PI

/** The swing, the two swells of the gusts, and the flutter. */
const phasesOf = ({ time = 0 }: { time?: number }): Vector4 =>
  vector4.set(time % TURN, (0.31 * time) % TURN, (0.19 * time) % TURN, (2.7 * time) % TURN)

/** `root` and `height` in x and y. z and w are 1 if they are set. */
const spanOf = ({ root, height }: Values<typeof plant>): Vector4 =>
  vector4.set(
    MathUtils.clamp(root ?? 0, -1e6, 1e6),
    MathUtils.clamp(height ?? 0, 0, 1e6),
    +(root !== undefined),
    +(height !== undefined),
  )

const bends = ({ mode }: { mode?: string | undefined }): boolean => mode === 'bend'

const WIND = '$waves, $phases, $gust, $flutter'

const modes = {
  shear: `
    $weight = swayShearWeight(plant, span);
    vec3 travel = swayTravel((plant.toWorld * vec4(plant.origin, 1.0)).xyz, $direction, sin(plant.seed), ${WIND});
    surface.worldOffset = mat3(plant.toWorld) * (plant.axes * travel) * ($amplitude * $weight * surface.share);`,
  bend: `
    vec3 up, side;
    float angle;
    surface.worldOffset = swayBend(plant, span, $stiffness, $direction, $amplitude, ${WIND},
      $pushers, $pusherCount, $pushRadius, surface.share, up, side, angle, $weight);
    surface.rotation = cross(up, side) * angle;`,
}

/** The weight takes up a varying only while it is on view. */
const WEIGHT = 'varying float $weight;'

/** Plants that move in the wind, with their shadows. After Godotneers. */
export const sway = describeLayer({
  name: 'Sway',
  parameters: { ...motion, ...weather, ...plant } as typeof motion & Weather & typeof plant,
  period: PERIOD,
  speed: SPEED,
  parent: wind,
  blend: false,
  // `grass` and `tree` leave the direction, speed and gusts to a <Wind>.
  presets: {
    /** Godotneers' shear: 100 pixels on a sprite of 256. */
    original: { mode: 'shear', root: 0, amplitude: 0.39, speed: 0.5, wavelength: 0, gust: 0, flutter: 0 },
    grass: { amplitude: 0.22, flutter: 0.55 },
    kelp: { amplitude: 0.7, stiffness: 2.2, wavelength: 9, gust: 0.1, flutter: 0.45, speed: 0.6 },
    tree: { amplitude: 0.18, stiffness: 2.6, wavelength: 12, flutter: 0.25 },
  },
  panel: {
    main: ['amplitude', 'speed', 'direction', 'gust', 'stiffness', 'flutter'],
    showIf: { stiffness: bends, pushers: bends, pushRadius: bends },
  },
  isAnimated: ({ amplitude }) => amplitude !== 0,
  reach: reachOf,
  uniforms: {
    span: ['vec4', spanOf],
    stiffness: bounded('stiffness', 1, 16),
    direction: ['vec3', (props) => vector3.copy(inWind(props, 'direction')).normalize()],
    gust: ['float', (props) => inWind(props, 'gust')],
    waves: ['float', ({ wavelength }) => (wavelength ? 1 / wavelength : 0)],
    phases: ['vec4', phasesOf],
    pushRadius: bounded('pushRadius', 1e-5, Infinity),
    pusherCount: ['float', locatePushers],
    pushers: [`vec3[${MOST_PUSHERS}]`, (props) => (locatePushers(props), positions)],
  },
  meshUniforms: {
    toPlant: ['mat4', (props, draw) => placementOf(props, draw).toPlant],
    toWorld: ['mat4', (props, draw) => placementOf(props, draw).toWorld],
    stem: ['vec4', (props, draw) => placementOf(props, draw).stem],
    traits: ['vec3', (props, draw) => placementOf(props, draw).traits],
    table: ['sampler2D', (props, draw) => placementOf(props, draw).table ?? blankTable()],
  },
  appliesStrength: true,
  alwaysFinite: true,
  glsl: {
    vertexHead: ({ view }) => [shader, view === 'mask' ? WEIGHT : 'float $weight;'],
    vertex: ({ mode }) => `
      #if defined(USE_INSTANCING) || defined(USE_BATCHING)
      SwayPlant plant = swayPlant(position, surface.toWorld, surface.instanceMatrix[3].xyz, $stem, $traits);
      if ($traits.z > 0.0) swayJoin(plant, $table, surface.instanceId);
      #else
      // The live matrix says nothing of where a skin or a prop on a bone rests. A sprite's turns with the camera.
      mat4 toWorld = surface.isSprite ? surface.toWorld * inverse($toPlant) : $toWorld;
      SwayPlant plant = swayPlant(($toPlant * vec4(position, 1.0)).xyz, toWorld, vec3(0.0), $stem, $traits);
      #endif
      vec2 span = swaySpan(plant.ends, $span);
      ${modes[mode]}`,
    fragmentHead: ({ view }) => (view === 'mask' ? WEIGHT : ''),
    color: ({ view }) => (view === 'mask' ? 'surface.mask = $weight;' : ''),
  },
})
