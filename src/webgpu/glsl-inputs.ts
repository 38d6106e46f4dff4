// What a `glsl` body finds in WebGLRenderer's shaders, under the same names on this renderer.
import {
  attribute,
  cameraPosition,
  cameraProjectionMatrix,
  cameraViewMatrix,
  float,
  mat3,
  modelNormalMatrix,
  modelViewMatrix,
  modelWorldMatrix,
  uniform,
  varyingProperty,
  vec2,
  vec4,
} from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import type { Declaration } from './glsl/module.js'
import { isUpsideDown } from './glsl/textures.js'
import { instanceTint, restPosition } from './instance.js'
import { column } from './math.js'
import type { MaterialMap, Place } from './part.js'
import { typed, type Bool } from './types.js'

/** Gives one of the material's maps, if it has that one. */
export type MapOf = (slot: 'map' | 'emissiveMap') => MaterialMap | undefined

export const isOrthographic = (): Bool => column(cameraProjectionMatrix, 2).w.equal(0)

const EVERYWHERE = 'uniform mat4 viewMatrix; uniform vec3 cameraPosition; uniform bool isOrthographic;'

const DECLARATIONS = {
  vertex: `${EVERYWHERE}
    uniform mat4 modelMatrix, modelViewMatrix, projectionMatrix; uniform mat3 normalMatrix;
    attribute vec3 position, normal; attribute vec2 uv;`,
  fragment: `${EVERYWHERE}
    #ifdef USE_MAP
    uniform sampler2D map; varying vec2 vMapUv;
    #endif
    #ifdef USE_EMISSIVEMAP
    uniform sampler2D emissiveMap; varying vec2 vEmissiveMapUv;
    #endif`,
}

export function declareInputs({ builder, side, inShadow }: Place, mapOf: MapOf): string {
  const isBatch = 'isBatchedMesh' in builder.object
  const macros = {
    RN_SHADOW: inShadow,
    USE_MAP: mapOf('map'),
    USE_EMISSIVEMAP: mapOf('emissiveMap'),
    USE_INSTANCING: 'isInstancedMesh' in builder.object,
    USE_BATCHING: isBatch,
    [isBatch ? 'USE_BATCHING_COLOR' : 'USE_INSTANCING_COLOR']: instanceTint(builder),
  }
  return Object.keys(macros)
    .flatMap((name) => (macros[name] ? `#define ${name}\n` : []))
    .concat(DECLARATIONS[side])
    .join('')
}

/** As in WebGL, the components that a geometry lacks are 0, but for the fourth, which is 1. */
function attributeOf({ geometry }: NodeBuilder, { name, type }: Declaration): Node {
  const size = geometry.getAttribute(name)?.itemSize ?? 0
  if (size > 4) return attribute(name, type)
  const given = typed<'vec4'>(size && attribute(name))
  const parts = (['x', 'y', 'z', 'w'] as const).map((axis, at) =>
    at >= size ? float(+(axis === 'w')) : float(size > 1 ? given[axis] : typed<'float'>(given)),
  )
  return vec4(parts[0], parts[1], parts[2], parts[3]).convert(type as never)
}

/** GLSL reads a render target the other way up than a node material does, and has to find the material's own texel. */
function asInGlsl({ texture, uv }: MaterialMap): Node {
  const flips = uniform(0).onObjectUpdate(() => +isUpsideDown(texture.value))
  return vec2(uv.x, uv.y.add(flips.mul(uv.y.mul(-2).add(1))))
}

/** The node for a name that no definition supplies. It is undefined for a uniform that three doesn't supply either. */
export function inputOf(declaration: Declaration, builder: NodeBuilder, mapOf: MapOf): Node | undefined {
  const { qualifier, name, type } = declaration
  const inputs: Record<string, (() => Node | undefined) | undefined> = {
    'uniform viewMatrix': () => cameraViewMatrix,
    'uniform projectionMatrix': () => cameraProjectionMatrix,
    'uniform cameraPosition': () => cameraPosition,
    'uniform isOrthographic': isOrthographic,
    'uniform modelMatrix': () => modelWorldMatrix,
    'uniform modelViewMatrix': () => modelViewMatrix,
    'uniform normalMatrix': () => mat3(cameraViewMatrix).mul(modelNormalMatrix),
    'uniform map': () => mapOf('map')?.texture,
    'uniform emissiveMap': () => mapOf('emissiveMap')?.texture,
    'varying vMapUv': () => asInGlsl(mapOf('map')!),
    'varying vEmissiveMapUv': () => asInGlsl(mapOf('emissiveMap')!),
    'attribute position': () => restPosition(builder),
  }
  const known = inputs[`${qualifier} ${name}`]
  if (known || qualifier === 'uniform') return known?.()
  return qualifier === 'attribute' ? attributeOf(builder, declaration) : varyingProperty(type, name)
}
