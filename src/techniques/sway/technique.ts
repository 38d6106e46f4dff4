import { Vector3, Vector4, type Object3D } from 'three'
import { wrap } from '../../core/clock.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { bounded } from '../../core/technique.js'
import { TUNING, type Tunable } from '../../core/tuning.js'
import { MOST_PUSHERS, swayParameters, type Pusher } from './parameters.js'
import { axisOf, fromOwnerOf, groundOf, stemOf } from './stem.js'

type Sway = Values<typeof swayParameters>

const vector3 = /* @__PURE__ */ new Vector3()
const vector4 = /* @__PURE__ */ new Vector4()
const positions = /* @__PURE__ */ new Float32Array(3 * MOST_PUSHERS)

/** The layer's own value, or else its wind's. */
const weather = <Name extends keyof Sway>(self: Sway, name: Name): Sway[Name] =>
  (self as unknown as Tunable)[TUNING].inherited(name) as Sway[Name]

const phaseOf = (radians: number): number => 2 * Math.PI * wrap(radians / (2 * Math.PI))

/** The swing, the two swells of the gusts, and the flutter. */
const phasesOf = ({ time = 0 }: Sway): Vector4 =>
  vector4.set(phaseOf(time), phaseOf(0.31 * time), phaseOf(0.19 * time), phaseOf(2.7 * time))

/** Tells meshes apart by where they stand, and changes gently as one travels. */
function meshPhaseOf(self: Sway, draw: Draw): number {
  const { x, y, z } = vector3.setFromMatrixPosition(fromOwnerOf(self, draw)).applyMatrix4(draw.mesh.matrixWorld)
  return phaseOf(1.3 * x + 0.7 * y + 1.9 * z)
}

const objectOf = (pusher: Pusher): Object3D | null | undefined => ('isObject3D' in pusher ? pusher : pusher.current)

/** Writes the pushers that exist to `positions`, and returns how many do. */
function locatePushers({ pushers }: Sway): number {
  let count = 0
  for (const pusher of pushers)
    objectOf(pusher)
      ?.getWorldPosition(vector3)
      .toArray(positions, 3 * count++)
  return count
}

export const swayTechnique = /* @__PURE__ */ describeLayer({
  name: 'Sway',
  parameters: swayParameters,
  uniforms: {
    fromOwner: ['mat4', fromOwnerOf],
    ground: ['vec4', groundOf],
    stem: ['vec4', stemOf],
    axis: ['vec4', axisOf],
    stiffness: /* @__PURE__ */ bounded('stiffness', 1, 16),
    meshPhase: ['float', meshPhaseOf],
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
