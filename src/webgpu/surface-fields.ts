// Where each field of `surface` is in three's node materials.
import {
  cameraViewMatrix,
  cameraWorldMatrix,
  faceDirection,
  float,
  mat3,
  materialEmissive,
  materialMetalness,
  materialRoughness,
  normalLocal,
  normalViewGeometry,
  positionGeometry,
  positionLocal,
  positionView,
  uv,
  vec2,
  vec3,
  vec4,
  vertexColor,
} from 'three/tsl'
import { BackSide, DoubleSide } from 'three'
import type { Node, NodeBuilder } from 'three/webgpu'
import { REFLECTED } from '../core/stages.js'
import { isFlat, PLACES } from '../scene/space.js'
import type { surfaceUniforms } from '../scene/surface-uniforms.js'
import { instanceMatrix, meshToWorld } from './instance.js'
import { standInOf } from './internals.js'
import { column, directionOr } from './lib/math.js'
import type { Fragment, Stage } from './part.js'
import { hasUv } from './space.js'
import { typed, type Mat4, type UniformNodes, type Vec3 } from './types.js'

export type SurfaceNodes = UniformNodes<Record<never, never>, typeof surfaceUniforms>

export interface Field {
  /** Only a field that a stage reads is added to the shader. */
  read(): Node
  /** Takes back what a stage has written, given what it had read. */
  write?(value: never, before: never): void
}

export type Fields = Record<string, Field | undefined>

type Slots = Record<string, Node | undefined>

const FRONT = /* @__PURE__ */ vec3(0, 0, 1)
const moved = (matrix: Mat4, point: Vec3): Vec3 => matrix.mul(vec4(point, 1)).xyz
const hasNormals = ({ geometry }: NodeBuilder): boolean => geometry.hasAttribute('normal')

/** three has applied the instance's matrix by now. A layer sees each instance in its own space, as it does in GLSL. */
function ownPosition(builder: NodeBuilder, { rnUnpack }: SurfaceNodes): Vec3 {
  const instance = instanceMatrix(builder)
  return instance
    ? mat3(instance)
        .inverse()
        .mul(positionLocal.sub(column(instance, 3).xyz))
    : positionLocal.mul(rnUnpack.w).add(rnUnpack.xyz)
}

/** `carry` takes a value of the vertex to the stage. */
function places(
  builder: NodeBuilder,
  $: SurfaceNodes,
  carry: <T>(name: string, node: () => Node<T>) => Node<T>,
  world: () => Vec3,
): Fields {
  return {
    uv: { read: () => carry('uv', () => moved($.rnToUv, hasUv(builder) ? vec3(uv(), 0) : positionGeometry).xy) },
    modelPosition: { read: () => carry('', () => moved($.rnToModel, positionGeometry)) },
    objectPosition: { read: () => carry('', () => moved($.rnToObject, positionGeometry)) },
    worldPosition: { read: world },
    toEye: { read: () => $.rnEye.xyz.sub(world().mul($.rnEye.w)).normalize() },
  }
}

function vertexFields(builder: NodeBuilder, $: SurfaceNodes): Fields {
  const toMesh = () => {
    const instance = instanceMatrix(builder)
    return instance && mat3(instance)
  }
  const local = hasNormals(builder) ? normalLocal : FRONT
  return {
    ...places(
      builder,
      $,
      (_, node) => node(),
      () => moved(meshToWorld(builder), positionLocal),
    ),
    position: {
      read: () => ownPosition(builder, $),
      write: (value: Vec3, before: Vec3) =>
        positionLocal.addAssign(toMesh()?.mul(value.sub(before)) ?? value.sub(before).div($.rnUnpack.w)),
    },
    normal: {
      read: () => directionOr(toMesh()?.transpose().mul(local) ?? local, FRONT),
      write: (value: Vec3) =>
        hasNormals(builder) &&
        normalLocal.assign(directionOr(toMesh()?.inverse().transpose().mul(value) ?? value, FRONT)),
    },
    worldNormal: { read: () => directionOr(mat3(meshToWorld(builder)).inverse().transpose().mul(local), FRONT) },
  }
}

const varyings = /* @__PURE__ */ new WeakMap<Fragment, Slots>()

/** For the stages that shadows run too. */
function earlyFields(fragment: Fragment, $: SurfaceNodes): Fields {
  const { builder, inShadow, albedo, texel } = fragment
  const material = inShadow ? standInOf(builder).material : builder.material
  const shared = varyings.get(fragment) ?? {}
  varyings.set(fragment, shared)
  // A varying that has a name serves all layers.
  const carry = <T>(name: string, node: () => Node<T>): Node<T> =>
    typed((shared[name] = (name && shared[name]) || typed<'float'>(node()).toVarying()))
  const inWorld = (): Vec3 => moved(cameraWorldMatrix, positionView.xyz)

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

  return {
    ...places(builder, $, carry, () => carry('world', inWorld)),
    position: {
      read: () => carry('position', () => ('isSprite' in builder.object ? positionGeometry : ownPosition(builder, $))),
    },
    worldNormal: { read: () => toWorld(plainNormal()) },
    // A shadow pass looks from the light, but the screen is the camera's.
    screen: {
      read() {
        const clip = carry('clip', () => $.rnViewProjection.mul(vec4(inWorld(), 1)).xyw)
        return clip.xy.div(clip.z.max(1e-6)).mul(0.5).add(0.5).mul(vec2($.rnAspect, 1))
      },
    },
    albedo: { read: () => albedo ?? earlyAlbedo() },
    coverage: {
      read: () => float(1),
      write: (value) => (fragment.coverage = fragment.coverage.mul(float(value).saturate())),
    },
    mask: slot(fragment, 'mask'),
  }
}

export const toWorld = (direction: Vec3): Vec3 => mat3(cameraViewMatrix).transpose().mul(direction)

function slot(fragment: Fragment, name: keyof Fragment, otherwise?: () => Node): Field {
  const value = fragment[name] as Node | undefined
  return { read: () => value ?? otherwise!(), write: (next) => Object.assign(fragment, { [name]: next }) }
}

function colorFields(fragment: Fragment, $: SurfaceNodes): Fields {
  const material = fragment.builder.material as unknown as Slots
  const { glow, emissive } = fragment
  // Only standard and physical materials have these two.
  const factor = (name: 'roughness' | 'metalness', own: Node, otherwise: number): Field => ({
    read: slot(fragment, name, () =>
      name in material ? float(typed<'float'>(material[`${name}Node`] ?? own)) : float(otherwise),
    ).read,
    write: (value) => (fragment[name] = float(value).saturate()),
  })
  const emitted = (): Vec3 =>
    vec3(typed<'vec3'>(emissive ?? material.emissiveNode ?? (material.emissive ? materialEmissive : vec3(0))))
  return {
    ...earlyFields(fragment, $),
    coverage: undefined,
    worldNormal: { read: () => toWorld(fragment.viewNormal) },
    albedo: slot(fragment, 'albedo'),
    emission: {
      read: () => emitted().add(glow),
      write: (value: Vec3, before: Vec3) => (fragment.glow = fragment.glow.add(value.sub(before))),
    },
    roughness: factor('roughness', materialRoughness, 1),
    metalness: factor('metalness', materialMetalness, 0),
    // For the kit's own layers: the light that layers add, and the share of the albedo that is emitted instead of lit.
    glow: slot(fragment, 'glow'),
    unlit: slot(fragment, 'unlit', () => float(0)),
  }
}

const lightFields = (fragment: Fragment, $: SurfaceNodes): Fields => ({
  ...colorFields(fragment, $),
  ...Object.fromEntries(REFLECTED.map((name) => [name, { read: () => fragment.reflected[name] }])),
  light: slot(fragment, 'light'),
})

/** `surface.place`, made of the field that holds it. `missing` stands in for one that the stage lacks. */
export function placeField(
  fields: Fields,
  space: unknown,
  builder: NodeBuilder,
  missing?: (name: string) => Node,
): Field {
  if (space === 'uv' && !hasUv(builder)) space = 'object'
  const name = PLACES[space as string] ?? 'modelPosition'
  const read = (): Vec3 => typed(fields[name]?.read() ?? missing!(name))
  return { read: () => (isFlat(space) ? vec3(read().xy, 0) : read()) }
}

export const fieldsOf: Record<Stage, (at: Fragment, $: SurfaceNodes) => Fields> = {
  vertex: ({ builder }, $) => vertexFields(builder, $),
  sample: earlyFields,
  coverage: earlyFields,
  color: colorFields,
  light: lightFields,
}
