// Where each field of `surface` is in three's node materials.
import { BackSide, DoubleSide } from 'three'
import {
  cameraProjectionMatrix,
  cameraViewMatrix,
  cameraWorldMatrix,
  faceDirection,
  float,
  mat3,
  materialEmissive,
  materialMetalness,
  materialReference,
  materialRoughness,
  modelViewMatrix,
  normalViewGeometry,
  positionGeometry,
  positionView,
  tangentLocal,
  vec2,
  vec3,
  vec4,
  vertexColor,
} from 'three/tsl'
import type { Node } from 'three/webgpu'
import direction from '../../shaders/lib/direction.glsl'
import faceNormal from '../../shaders/lib/face-normal.glsl'
import tangent from '../../shaders/lib/tangent.glsl'
import { REFLECTED, type Stage } from '../core/stages.js'
import { hasUv } from '../scene/kinds.js'
import { isOrthographic } from './glsl-inputs.js'
import { callGlsl } from './glsl-library.js'
import { instanceMatrix, instanceTint } from './instance.js'
import { standInOf } from './internals.js'
import { column, directionOr, pick } from './math.js'
import type { Field, Fields, Fragment, Place } from './part.js'
import { typed, type Float, type Vec2, type Vec3 } from './types.js'
import {
  hasNormals,
  moved,
  ownPosition,
  restFields,
  restNormal,
  toEye,
  varyingsFields,
  vertexFields,
  type Carry,
  type SurfaceNodes,
} from './vertex-fields.js'

type Slots = Record<string, Node | undefined>

export const toWorld = (direction: Vec3): Vec3 => direction.mul(mat3(cameraViewMatrix) as never)

const varyings = /* @__PURE__ */ new WeakMap<Fragment, Slots>()

function carrierOf(fragment: Fragment): Carry {
  const shared = varyings.get(fragment) ?? {}
  varyings.set(fragment, shared)
  return (name, node) => typed((shared[name] = (name && shared[name]) || typed<'float'>(node()).toVarying()))
}

/** `worldNormal`, and the `worldTangent` that is square to it. */
function normalFields(fragment: Fragment, $: SurfaceNodes, viewNormal: () => Vec3): Fields {
  const { builder } = fragment
  function fromAttribute(): Vec3 {
    if (!builder.geometry.hasAttribute('tangent')) return vec3(0)
    // three skins the tangent, but leaves it in an instance's own space.
    const instance = instanceMatrix(builder)
    const inMesh = () => (instance ? mat3(instance).mul(tangentLocal) : tangentLocal)
    return carrierOf(fragment)('tangent', () => mat3(modelViewMatrix).mul(inMesh()))
  }
  const uv = (): Node => restFields(fragment, $, carrierOf(fragment)).uv!.read()
  const inView = (): Vec3 =>
    callGlsl(fragment, [direction, tangent], 'rn_tangentOf', fromAttribute(), positionView, uv(), viewNormal())
  return { worldNormal: { read: () => toWorld(viewNormal()) }, worldTangent: { read: () => toWorld(inView()) } }
}

function slot(fragment: Fragment, name: keyof Fragment, otherwise?: () => Node): Field {
  const value = fragment[name] as Node | undefined
  return { read: () => value ?? otherwise!(), write: (next) => Object.assign(fragment, { [name]: next }) }
}

/** For the stages that shadows run too. */
function earlyFields(fragment: Fragment, $: SurfaceNodes): Fields {
  const { builder, inShadow, albedo, texel } = fragment
  const material = inShadow ? standInOf(builder).material : builder.material
  const carry = carrierOf(fragment)
  const inWorld = (): Vec3 => moved(cameraWorldMatrix, positionView.xyz)
  const atRest = restFields(fragment, $, carry)

  /** Before normal maps. In a shadow it stays as it was modelled, whichever side the light sees. */
  function plainNormal(): Vec3 {
    const { side, flatShading } = material as typeof material & { flatShading?: boolean }
    if (inShadow || flatShading || !hasNormals(builder)) return normalViewGeometry
    return normalViewGeometry.mul(side === DoubleSide ? faceDirection : side === BackSide ? -1 : 1)
  }

  /** three's shadows have no albedo, and a map's sample comes before it. */
  function earlyAlbedo(): Vec3 {
    const { colorNode } = material as unknown as Slots
    const color = colorNode ? vec4(typed<'vec4'>(colorNode)).rgb : $.rnColor.mul(texel?.rgb ?? 1)
    return material.vertexColors && builder.geometry.hasAttribute('color') ? color.mul(vertexColor().rgb) : color
  }

  /** A shadow pass looks from the light, but the screen is the camera's. */
  function screen(): Vec2 {
    const inClip = () =>
      inShadow ? $.rnViewProjection.mul(vec4(inWorld(), 1)) : cameraProjectionMatrix.mul(vec4(positionView.xyz, 1))
    const clip = carry('clip', () => inClip().xyw)
    const aspect = inShadow
      ? $.rnAspect
      : column(cameraProjectionMatrix, 1).y.div(column(cameraProjectionMatrix, 0).x).abs()
    return clip.xy.div(clip.z.max(1e-6)).mul(0.5).add(0.5).mul(vec2(aspect, 1))
  }

  const flatNormal = (): Vec3 =>
    callGlsl(fragment, [direction, faceNormal], 'rn_faceNormal', atRest.modelPosition!.read())
  const eyeInView = (): Vec3 => pick<'vec3'>(isOrthographic(), vec3(0, 0, 1), positionView.negate().normalize())
  return {
    ...atRest,
    ...normalFields(fragment, $, plainNormal),
    geometryNormal: { read: () => toWorld(plainNormal()) },
    modelNormal: {
      read: () => (hasNormals(builder) ? carry('', () => restNormal(builder, $)).normalize() : flatNormal()),
    },
    position: {
      read: () => carry('position', () => ('isSprite' in builder.object ? positionGeometry : ownPosition(builder, $))),
    },
    viewPosition: { read: () => positionView },
    worldPosition: { read: () => carry('world', inWorld) },
    toEye: { read: () => (inShadow ? toEye(fragment, $, carry('world', inWorld)) : toWorld(eyeInView())) },
    screen: { read: screen },
    albedo: { read: () => albedo ?? earlyAlbedo() },
    texel: slot(fragment, 'texel'),
    alpha: slot(fragment, 'alpha'),
    coverage: {
      read: () => float(1),
      write: (value: Float) => (fragment.coverage = fragment.coverage.mul(value.saturate())),
    },
  }
}

function colorFields(fragment: Fragment, $: SurfaceNodes): Fields {
  const { builder, glow } = fragment
  const material = builder.material as unknown as Slots
  // Only standard and physical materials have these two.
  const factor = (name: 'roughness' | 'metalness', own: Node, otherwise: number): Field => ({
    read: slot(fragment, name, () =>
      name in material ? float(typed<'float'>(material[`${name}Node`] ?? own)) : float(otherwise),
    ).read,
    write: (value: Float) => (fragment[name] = value.saturate()),
  })
  const emissive = slot(fragment, 'emissive', () =>
    vec3(typed<'vec3'>(material.emissiveNode ?? (material.emissive ? materialEmissive : vec3(0)))),
  )
  function mapTint(): Vec3 {
    if (!fragment.map) return vec3(1)
    const painted = material.vertexColors && builder.geometry.hasAttribute('color') ? vertexColor().rgb : 1
    return typed<'vec3'>(materialReference('color', 'color')).mul(painted, instanceTint(builder) ?? 1)
  }
  const { worldNormal, worldTangent } = normalFields(fragment, $, () => fragment.viewNormal)
  return {
    ...earlyFields(fragment, $),
    worldTangent,
    worldNormal: {
      ...worldNormal!,
      write: (value: Vec3) =>
        (fragment.viewNormal = directionOr(mat3(cameraViewMatrix).mul(value), fragment.viewNormal)),
    },
    albedo: slot(fragment, 'albedo'),
    mapTint: { read: mapTint },
    emissive: material.emissive ? emissive : { ...emissive, write() {} },
    glow: slot(fragment, 'glow'),
    emission: {
      read: () => glow.add(typed<'vec3'>(emissive.read())),
      write: (value: Vec3, before: Vec3) => (fragment.glow = fragment.glow.add(value.sub(before))),
    },
    unlit: slot(fragment, 'unlit', () => float(0)),
    roughness: factor('roughness', materialRoughness, 1),
    metalness: factor('metalness', materialMetalness, 0),
  }
}

const lightFields = (fragment: Fragment, $: SurfaceNodes): Fields => ({
  ...colorFields(fragment, $),
  ...Object.fromEntries(REFLECTED.map((name) => [name, { read: () => fragment.reflected[name] }])),
  light: slot(fragment, 'light'),
})

/** The stages that run inside lighting get further fields from lamps.ts. */
const byStage: Record<Stage, (at: Fragment, $: SurfaceNodes) => Fields> = {
  varyings: varyingsFields,
  vertex: vertexFields,
  map: earlyFields,
  coverage: earlyFields,
  normal: colorFields,
  color: colorFields,
  shadow: colorFields,
  lamp: colorFields,
  ambient: colorFields,
  light: lightFields,
  output: (at, $) => ({ ...earlyFields(at, $), light: slot(at, 'light'), record: slot(at, 'output', () => vec4(0)) }),
}

/** A stage's fields, with the `place` of a definition whose mode `space` has this value. */
export function fieldsAt(stage: Stage, at: Place, $: SurfaceNodes, space?: unknown): Fields {
  const fields = byStage[stage](at as Fragment, $)
  if (space === 'uv' && !hasUv(at.builder.geometry)) space = 'object'
  const flat = space === 'uv' || space === 'screen' ? fields[space] : undefined
  if (flat) fields.place = { read: () => vec3(typed<'vec2'>(flat.read()), 0) }
  else if (space !== 'screen') fields.place = fields[`${space}Position`] ?? fields.modelPosition
  return fields
}
