import { MathUtils, Matrix4, Vector3, Vector4, type Object3D } from 'three'
import { wrap } from '../../core/clock.js'
import { extentOf } from '../../core/extent.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { spaceUniforms } from '../../core/space.js'
import { TUNING, type Tunable } from '../../core/tuning.js'
import { MOST_PUSHERS, swayParameters, type Pusher } from './parameters.js'

type Sway = Values<typeof swayParameters>

const vector3 = /* @__PURE__ */ new Vector3()
const vector4 = /* @__PURE__ */ new Vector4()
const matrix = /* @__PURE__ */ new Matrix4()
const positions = /* @__PURE__ */ new Float32Array(3 * MOST_PUSHERS)

/** The layer's own value, or else its wind's. */
const weather = <Name extends keyof Sway>(self: Sway, name: Name): Sway[Name] =>
  (self as unknown as Tunable)[TUNING].inherited(name) as Sway[Name]

const phaseOf = (radians: number): number => 2 * Math.PI * wrap(radians / (2 * Math.PI))

/** The swing, the two swells of the gusts, and the flutter. */
const phasesOf = ({ time = 0 }: Sway): Vector4 =>
  vector4.set(phaseOf(time), phaseOf(0.31 * time), phaseOf(0.19 * time), phaseOf(2.7 * time))

/** The foot of the stem, and its height. */
function stemOf(self: Sway, draw: Draw): Vector4 {
  const { box } = extentOf(self, draw)
  const { x, z } = box.getCenter(vector3)
  const root = self.root ?? box.min.y
  return vector4.set(x, root, z, self.height ?? box.max.y - root).clampScalar(-1e6, 1e6)
}

function slendernessOf(self: Sway, draw: Draw): number {
  const { x, y, z } = extentOf(self, draw).box.getSize(vector3)
  return 1 - MathUtils.smoothstep(Math.max(x, z), 1.5 * y, 3 * y)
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
    toOwner: spaceUniforms.toOwner,
    fromOwner: ['mat4', (self, draw) => matrix.copy(extentOf(self, draw).toOwner(draw.mesh)).invert()],
    stem: ['vec4', stemOf],
    slender: ['float', slendernessOf],
    direction: ['vec3', (self) => vector3.copy(weather(self, 'direction')).normalize()],
    gust: ['float', (self) => weather(self, 'gust')],
    waves: ['float', ({ wavelength }) => (wavelength ? 1 / wavelength : 0)],
    phases: ['vec4', phasesOf],
    pusherCount: ['float', locatePushers],
    pushers: [`vec3[${MOST_PUSHERS}]`, (self) => (locatePushers(self), positions)],
  },
  perMesh: () => true,
  moves: ({ amplitude }) => amplitude !== 0,
})
