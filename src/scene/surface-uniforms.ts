// The uniforms that the fields of `surface` are worked out from. Only those that a shader reads are ever asked for.
import { Color, Matrix3, Matrix4, Vector4, type PerspectiveCamera, type Texture } from 'three'
import type { LayerDefinition, MaskDefinition, Uniforms } from '../core/definition.js'
import type { MeshDraw } from '../core/draw.js'
import { TECHNIQUE, type Layer, type Technique } from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import { orWhite, texturesIn, textureUniforms, transformOf } from '../core/textures.js'
import { sharedUniforms } from '../core/uniforms.js'
import { hasInstances, isSkinned } from './bounds.js'
import { extentOf } from './extent.js'
import { hasUv } from './kinds.js'
import { isQuantised, uvUnpackingOf } from './quantised.js'
import { isPlainOpaque } from './soft-edges.js'
import { aspectOf, toOwnerOf } from './space.js'
import { toneMappingOf } from './tone-mapping.js'
import { targetUniforms } from './targets.js'

const matrix = /* @__PURE__ */ new Matrix4()
const layout = /* @__PURE__ */ new Matrix3()
const vector = /* @__PURE__ */ new Vector4()
const WHITE = /* @__PURE__ */ new Color()

/** The matrix that gives `surface.uv` from the stored UVs, or from the position of a mesh that has none. */
function toUvOf(_: unknown, draw: MeshDraw): Matrix4 {
  if (!hasUv(draw.mesh.geometry)) return toOwnerOf('model', draw)
  const [a, b, , c, d, , x, y] = uvUnpackingOf(draw).elements
  return matrix.set(a, c, 0, x, b, d, 0, y, 0, 0, 0, 0, 0, 0, 0, 1)
}

/** The offset, and in w the scale, that give a packed mesh's position in the units that it was modelled in. */
function unpackingOf(_: unknown, draw: MeshDraw): Vector4 {
  const { mesh } = draw
  // Bones and instances hold the unpacking in their own matrices.
  if (!isQuantised(mesh.geometry.attributes.position) || isSkinned(mesh) || hasInstances(mesh))
    return vector.set(0, 0, 0, 1)
  const { elements } = extentOf(draw).unpacking(mesh)
  return vector.fromArray(elements, 12).setW(elements[5])
}

/** The eye's position, or its direction if it is orthographic. In a shadow, three knows only the light's. */
const eyeOf = (_: unknown, { camera }: MeshDraw): Vector4 =>
  vector.fromArray(camera.matrixWorld.elements, (camera as PerspectiveCamera).isPerspectiveCamera ? 12 : 8)

/** For `coversMap`: whether neither the colour nor the alpha of the material's map can show, nor matter to another layer. */
function hidesMap({ strength }: { strength: number }, { layer, layers, material, isCustom }: MeshDraw): boolean {
  const { alphaTest, alphaHash, alphaTestNode } = material as typeof material & { alphaTestNode?: unknown }
  const isWhole = strength >= 1 && layers[0] === layer && !(layer as Layer).masks.length
  const isOpaque = isPlainOpaque(material) && !(alphaTest > 0 || alphaHash || alphaTestNode)
  return isWhole && isOpaque && !isCustom && !(layers as Layer[]).some((each) => each[TECHNIQUE].shape)
}

/** A packed file's UVs are unpacked first, unless the map is one of that file's, whose own transform does so. */
function layoutOf(map: Texture, draw: MeshDraw): Matrix3 {
  const [own, unpacking] = [transformOf(map), uvUnpackingOf(draw)]
  return map.channel || own.equals(unpacking) ? own : layout.multiplyMatrices(own, unpacking)
}

const viewProjectionOf = (_: unknown, { camera }: MeshDraw): Matrix4 =>
  matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)

const ofMaterials = {
  rnViewProjection: ['mat4', viewProjectionOf],
  rnAspect: ['float', (_: unknown, draw: MeshDraw) => aspectOf(draw)],
  rnEye: ['vec4', eyeOf],
  rnColor: ['vec3', (_: unknown, { material }: MeshDraw) => material.color ?? WHITE],
  rnOpacity: ['float', (_: unknown, { material }: MeshDraw) => material.opacity],
  rnToneMapping: ['vec2', (_: unknown, draw: MeshDraw) => toneMappingOf(draw.renderer, draw.material.toneMapped)],
  rnHidesMap: ['bool', hidesMap],
} as const

const ofMeshes = {
  rnToUv: ['mat4', toUvOf],
  rnUnpack: ['vec4', unpackingOf],
  rnToModel: ['mat4', (_: unknown, draw: MeshDraw) => toOwnerOf('model', draw)],
  rnToObject: ['mat4', (_: unknown, draw: MeshDraw) => toOwnerOf('object', draw)],
  rnHasTangent: ['bool', (_: unknown, { mesh }: MeshDraw) => mesh.geometry.hasAttribute('tangent')],
} as const

export type SurfaceUniforms = typeof ofMaterials & typeof ofMeshes

/** A definition's uniforms, with all that the kit adds. */
export function uniformsOf(definition: LayerDefinition | MaskDefinition): Pick<Technique, 'uniforms' | 'meshUniforms'> {
  const { parameters } = definition
  const targets = targetUniforms(parameters)
  const meshUniforms: Uniforms<Parameters, MeshDraw> = {
    ...(ofMeshes as object),
    ...(parameters.space && targets),
    ...definition.meshUniforms,
  }
  for (const name of texturesIn(parameters))
    meshUniforms[`rnLayout${name}`] = ['mat3', (props, draw) => layoutOf(orWhite(props[name]), draw)]
  const added = {
    ...(ofMaterials as object),
    ...sharedUniforms(definition),
    ...textureUniforms(parameters),
    ...targets,
  }
  return { uniforms: { ...added, ...meshUniforms, ...definition.uniforms }, meshUniforms }
}
