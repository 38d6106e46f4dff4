import { Box3, Vector3, type Mesh, type Object3D, type Texture, type Vector3Tuple } from 'three'
import { readImage } from '../scenes/eyedropper/readImage.js'
import { readGlb } from './readGlb.js'

export const MOST_MEGABYTES = 50
const MEGABYTE = 1_000_000

/** The longest side of every subject, in world units, so that a look carries over from one to the next. */
const SIZE = 2.4

export interface Model {
  file: File
  scene: Object3D
  scale: number
  position: Vector3Tuple
}

export interface Picture {
  file: File
  map: Texture
  size: [width: number, height: number]
}

/** What the look is drawn on. */
export type Subject = Model | Picture

/** Short enough to read in the copied code. */
export const rounded = (value: number): number => Number(value.toFixed(3))

async function readModel(file: File): Promise<Model> {
  const scene = await readGlb(file)
  if (!scene?.getObjectByProperty('isMesh', true)) throw new Error('it holds no mesh')
  scene.updateMatrixWorld(true)
  const box = new Box3().setFromObject(scene, true)
  const scale = Number((SIZE / Math.max(...box.getSize(new Vector3()))).toPrecision(4))
  if (!Number.isFinite(scale) || !scale) throw new Error('its meshes have no finite size')
  const position = box.getCenter(new Vector3()).multiplyScalar(-scale).toArray().map(rounded) as Vector3Tuple
  return { file, scene, scale, position }
}

async function readPicture(file: File): Promise<Picture> {
  const map = await readImage(file)
  const { width, height } = map.image
  const scale = SIZE / Math.max(width, height)
  return { file, map, size: [rounded(width * scale), rounded(height * scale)] }
}

/** Rejects with a message for the user. */
export async function readSubject(file: File): Promise<Subject> {
  const refusal = (cause: string): Error => new Error(`“${file.name}” can’t be opened: ${cause}.`)
  if (file.size > MOST_MEGABYTES * MEGABYTE) {
    throw refusal(`it is ${Math.ceil((10 * file.size) / MEGABYTE) / 10} MB, and the limit is ${MOST_MEGABYTES} MB`)
  }
  if (file.type.startsWith('image/')) return readPicture(file)
  if (/\.gltf$/i.test(file.name)) throw refusal('it is a .gltf. Export it as one binary .glb')
  if (!/\.glb$/i.test(file.name)) throw refusal('it is neither a .glb nor an image')
  return readModel(file).catch((cause: Error) => Promise.reject(refusal(cause.message)))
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
