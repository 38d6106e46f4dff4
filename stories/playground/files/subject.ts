import {
  Box3,
  DoubleSide,
  Mesh,
  PlaneGeometry,
  Vector3,
  type AnimationClip,
  type Object3D,
  type Texture,
  type Vector3Tuple,
} from 'three'
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import { readImage } from '../../scenes/eyedropper/readImage.js'
import { withMaterial } from '../copied/withMaterial.js'
import { materials, type MaterialName } from '../look/look.js'
import type { ModelName } from './models.js'
import { readGltf } from './readGltf.js'
import { spareRenderer } from './spareRenderer.js'

export const MOST_MEGABYTES = 50
const MEGABYTE = 1_000_000

/** The longest side of every subject, in world units, so that a look carries over from one to the next. */
const SIZE = 2.4

interface Loaded {
  /** The model or the picture, and then the files that it names. */
  files: File[]
  /** The unit of `space="model"`, in world units. */
  height: number
  /** The names of its meshes. */
  parts: string[]
  /** Unset for the user's own. */
  builtIn?: ModelName
}

export interface Model extends Loaded {
  scene: Object3D
  clips: AnimationClip[]
  extensions: string[]
  scale: number
  position: Vector3Tuple
}

export interface Picture extends Loaded {
  map: Texture
  size: [width: number, height: number]
}

/** What the look is drawn on. */
export type Subject = Model | Picture

/** Short enough to read in the copied code. */
export const rounded = (value: number): number => Number(value.toFixed(3))

export const isKtx2 = ({ name }: File): boolean => /\.ktx2$/i.test(name)
export const isModel = ({ name }: File): boolean => /\.gl(b|tf)$/i.test(name)

async function readModel(file: File, others: File[]): Promise<Model> {
  const { scene, animations, extensions, used } = await readGltf(file, others)
  const meshes = scene?.getObjectsByProperty('isMesh', true) ?? []
  if (!meshes.length) throw new Error('it holds no mesh')
  scene.updateMatrixWorld(true)
  const box = new Box3().setFromObject(scene, true)
  const { x, y, z } = box.getSize(new Vector3())
  const scale = Number((SIZE / Math.max(x, y, z)).toPrecision(4))
  if (!Number.isFinite(scale) || !scale) throw new Error('its meshes have no finite size')
  const position = box.getCenter(new Vector3()).multiplyScalar(-scale).toArray().map(rounded) as Vector3Tuple
  const height = scale * (y > 1e-4 * Math.max(x, z) ? y : Math.max(x, z))
  const parts = [...new Set(meshes.map(({ name }) => name))].filter(Boolean)
  return { files: [file, ...used], scene, clips: animations, extensions, scale, position, height, parts }
}

async function readKtx2(file: File): Promise<Texture<{ width: number; height: number }>> {
  const loader = new KTX2Loader().detectSupport(spareRenderer())
  const address = URL.createObjectURL(file)
  try {
    return await loader.loadAsync(address)
  } catch (cause) {
    throw new Error(`“${file.name}” can’t be opened: it is no KTX2 texture that three reads.`, { cause })
  } finally {
    loader.dispose()
    URL.revokeObjectURL(address)
  }
}

async function readPicture(file: File): Promise<Picture> {
  const map = await (isKtx2(file) ? readKtx2(file) : readImage(file))
  const scale = SIZE / Math.max(map.image.width, map.image.height)
  const [width, height] = [rounded(map.image.width * scale), rounded(map.image.height * scale)]
  return { files: [file], map, size: [width, height], height, parts: [] }
}

/** Takes a picture, or a model with the files that it names. Rejects with a message for the user. */
export async function readSubject(files: File[]): Promise<Subject> {
  const models = files.filter(isModel)
  const file = models[0] ?? files[0]
  const refusal = (cause: string): Error => new Error(`“${file.name}” can’t be opened: ${cause}.`)
  if (files.length > 1 && models.length !== 1)
    throw new Error('Drop one file at a time, or one model together with the files that it names.')
  const size = files.reduce((sum, { size }) => sum + size, 0)
  if (size > MOST_MEGABYTES * MEGABYTE)
    throw refusal(`it is ${Math.ceil((10 * size) / MEGABYTE) / 10} MB, and the limit is ${MOST_MEGABYTES} MB`)
  if (file.type.startsWith('image/') || isKtx2(file)) return readPicture(file)
  if (!isModel(file)) throw refusal('it is neither a .glb, a .gltf, an image nor a look’s .json')
  return readModel(file, files).catch((cause: Error) => Promise.reject(refusal(cause.message)))
}

/** A copy of the subject in a base material, at its size and place on the stage. */
export function copyOf(subject: Subject, material: MaterialName): Object3D {
  if ('scene' in subject) {
    const copy = material === 'own' ? clone(subject.scene) : withMaterial(subject.scene, materials[material])
    copy.scale.setScalar(subject.scale)
    copy.position.fromArray(subject.position)
    return copy
  }
  const Base = materials[material === 'own' ? 'basic' : material]
  const surface = new Base({ map: subject.map, side: DoubleSide, transparent: true })
  const mesh = new Mesh(new PlaneGeometry(...subject.size), surface)
  mesh.scale.y = isKtx2(subject.files[0]) ? -1 : 1
  return mesh
}

/** Frees the buffers, materials and textures under an object. They upload again if they are drawn again. */
export function disposeAll(root: Object3D): void {
  root.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>
    geometry?.dispose()
    for (const each of [material].flat()) {
      for (const value of Object.values(each)) if ((value as Texture | null)?.isTexture) (value as Texture).dispose()
      each.dispose()
    }
  })
}
