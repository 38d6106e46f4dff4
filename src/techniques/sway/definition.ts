import { MathUtils, Vector3, Vector4 } from 'three'
import { wrap } from '../../core/clock.js'
import { describeLayer } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { bounded } from '../../core/definition.js'
import { STATE, type HasParameters } from '../../core/parameter-state.js'
import { objectOf } from '../../core/target.js'
import { MOST_PUSHERS, swayParameters, windParameters } from './parameters.js'
import { placementOf } from './placement.js'
import { blankTable } from './plant-table.js'

type Sway = Values<typeof swayParameters>

const vector3 = /* @__PURE__ */ new Vector3()
const vector4 = /* @__PURE__ */ new Vector4()
const positions = /* @__PURE__ */ new Float32Array(3 * MOST_PUSHERS)

/** The layer's own value, or else its wind's. */
function weather<Name extends keyof Sway>(self: Sway, name: Name): Sway[Name] {
  const own = (self as unknown as HasParameters)[STATE]
  return (own.given.has(name) ? own : (own.parent ?? own)).values[name] as Sway[Name]
}

const phaseOf = (radians: number): number => 2 * Math.PI * wrap(radians / (2 * Math.PI))

/** The swing, the two swells of the gusts, and the flutter. */
const phasesOf = ({ time = 0 }: Sway): Vector4 =>
  vector4.set(phaseOf(time), phaseOf(0.31 * time), phaseOf(0.19 * time), phaseOf(2.7 * time))

/** `root` and `height`, and for each 1 if it is set. */
const spanOf = ({ root, height }: Sway): Vector4 =>
  vector4.set(
    MathUtils.clamp(root ?? 0, -1e6, 1e6),
    MathUtils.clamp(height ?? 0, 0, 1e6),
    +(root !== undefined),
    +(height !== undefined),
  )

/** Writes the pushers that exist to `positions`, and returns how many do. */
function locatePushers({ pushers }: Sway): number {
  let count = 0
  for (const pusher of pushers)
    objectOf(pusher)
      ?.getWorldPosition(vector3)
      .toArray(positions, 3 * count++)
  return count
}

/** A wind alone draws nothing: the sways under it ask for frames. */
export const windDefinition = {
  kind: '',
  name: 'Wind',
  parameters: windParameters,
  moves: (): boolean => false,
} as const

export const swayDefinition = /* @__PURE__ */ describeLayer({
  name: 'Sway',
  parameters: swayParameters,
  parent: windDefinition,
  uniforms: {
    toPlant: ['mat4', (self, draw) => placementOf(self, draw).toPlant],
    toWorld: ['mat4', (self, draw) => placementOf(self, draw).toWorld],
    stem: ['vec4', (self, draw) => placementOf(self, draw).stem],
    traits: ['vec3', (self, draw) => placementOf(self, draw).traits],
    table: ['sampler2D', (self, draw) => placementOf(self, draw).table ?? blankTable()],
    span: ['vec4', spanOf],
    stiffness: /* @__PURE__ */ bounded('stiffness', 1, 16),
    direction: ['vec3', (self) => vector3.copy(weather(self, 'direction')).normalize()],
    gust: ['float', (self) => weather(self, 'gust')],
    waves: ['float', ({ wavelength }) => (wavelength ? 1 / wavelength : 0)],
    phases: ['vec4', phasesOf],
    pushRadius: /* @__PURE__ */ bounded('pushRadius', 1e-5, Infinity),
    pusherCount: ['float', locatePushers],
    pushers: [`vec3[${MOST_PUSHERS}]`, (self) => (locatePushers(self), positions)],
  },
  perMesh: () => true,
  moves: ({ amplitude }) => amplitude !== 0,
})
