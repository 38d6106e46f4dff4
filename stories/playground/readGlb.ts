import { LoadingManager, type Object3D } from 'three'
import wasm from 'three/addons/libs/draco/gltf/draco_decoder.wasm?url'
import js from 'three/addons/libs/draco/gltf/draco_wasm_wrapper.js?url'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

/** The file's header and its first chunk's, which end with that chunk's length and type. */
const HEADERS = 20

interface Manifest {
  buffers?: { uri?: string }[]
  images?: { uri?: string }[]
  extensionsRequired?: string[]
}

/** Finds the faults that the loader would report obscurely, or answer with a request to the network. */
function check(bytes: ArrayBuffer): void {
  const text = (start: number, length: number): string => new TextDecoder().decode(bytes.slice(start, start + length))
  if (text(0, 4) !== 'glTF') throw new Error('it is not a binary glTF file')
  const view = new DataView(bytes)
  if (bytes.byteLength < HEADERS || bytes.byteLength < view.getUint32(8, true)) throw new Error('it is cut short')

  let manifest: Manifest
  try {
    manifest = JSON.parse(text(HEADERS, view.getUint32(12, true)))
  } catch {
    throw new Error('its list of contents is corrupt')
  }
  const { buffers = [], images = [], extensionsRequired = [] } = manifest
  const outside = [...buffers, ...images].find(({ uri }) => uri && !uri.startsWith('data:'))
  if (outside) throw new Error(`it needs another file, “${outside.uri}”. Export it with everything embedded`)
  if (extensionsRequired.includes('KHR_texture_basisu')) {
    throw new Error('its textures are KTX2. Export them as PNG, JPEG or WebP')
  }
}

/** The scene of a `.glb`, which may be compressed with Draco or meshopt. Rejects with the cause. */
export async function readGlb(file: File): Promise<Object3D | undefined> {
  const bytes = await file.arrayBuffer()
  check(bytes)

  // The loader carries on without a texture that it can't decode.
  let lostTexture = false
  const manager = new LoadingManager(undefined, undefined, () => (lostTexture = true))
  const draco = new DRACOLoader().setDecoderPath({ js, wasm })
  const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder)
  const { scene } = await loader
    .parseAsync(bytes, '')
    .catch((cause) => {
      throw new Error(`its data is corrupt (${cause?.message ?? cause?.error ?? cause})`, { cause })
    })
    .finally(() => draco.dispose())
  if (lostTexture) throw new Error('one of its textures is corrupt')
  return scene
}
