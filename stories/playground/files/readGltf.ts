import { LoadingManager } from 'three'
import wasm from 'three/addons/libs/draco/gltf/draco_decoder.wasm?url'
import js from 'three/addons/libs/draco/gltf/draco_wasm_wrapper.js?url'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { spareRenderer } from './spareRenderer.js'

/** The file's header and its first chunk's, which end with that chunk's length and type. */
const HEADERS = 20

/** What three's loader reads. It would only warn of any other, and draw the model wrongly. */
const DRAWN = new RegExp(
  '^(KHR_(draco_mesh_compression|lights_punctual|mesh_quantization|meshopt_compression|texture_(basisu|transform)|' +
    'materials_(anisotropy|clearcoat|diffuse_roughness|dispersion|emissive_strength|ior|iridescence|sheen|specular|transmission|unlit|volume))|' +
    'EXT_(materials_bump|mesh_gpu_instancing|meshopt_compression|texture_(avif|webp)))$',
)

interface Manifest {
  asset?: { version?: unknown }
  buffers?: { uri?: string }[]
  images?: { uri?: string }[]
  extensionsRequired?: string[]
  extensionsUsed?: string[]
}

const ofVersion = (version: unknown): Error =>
  new Error(`it is glTF ${String(version).slice(0, 20)}, and three reads glTF 2.0. Export it again as that`)

function manifestOf(bytes: ArrayBuffer, isBinary: boolean): Manifest {
  const text = (start: number, length: number): string => new TextDecoder().decode(bytes.slice(start, start + length))
  const view = new DataView(bytes)
  if (isBinary && text(0, 4) !== 'glTF') throw new Error('it is not a binary glTF file')
  if (isBinary && (bytes.byteLength < HEADERS || bytes.byteLength < view.getUint32(8, true)))
    throw new Error('it is cut short')
  if (isBinary && view.getUint32(4, true) === 1) throw ofVersion('1.0')
  try {
    return { ...JSON.parse(isBinary ? text(HEADERS, view.getUint32(12, true)) : text(0, bytes.byteLength)) }
  } catch {
    throw new Error('its list of contents is corrupt')
  }
}

const stepsOf = (path: string): string[] => path.normalize().toLowerCase().split(/[\\/]/).reverse()

/** The file whose path ends most like an address. Files that are dropped loose have lost their folders. */
function fileAt(uri: string, files: File[]): File | undefined {
  const wanted = stepsOf(uri.replace(/(%[\da-f]{2})+/gi, (escaped) => decodeURIComponent(escaped)))
  const likeness = ({ name }: File): number => [...stepsOf(name), null].findIndex((step, at) => step !== wanted[at])
  return files.filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0]
}

export interface Gltf extends Pick<GLTF, 'scene' | 'animations'> {
  /** The other files that it names. */
  used: File[]
  extensions: string[]
}

/** A `.glb` or a `.gltf`, which may be compressed with Draco, meshopt and KTX2. Rejects with the cause. */
export async function readGltf(file: File, others: File[]): Promise<Gltf> {
  const bytes = await file.arrayBuffer()
  const manifest = manifestOf(bytes, /\.glb$/i.test(file.name))
  const version = manifest.asset?.version
  if (version === undefined) throw new Error('it names no version of glTF, and three reads glTF 2.0')
  if (parseInt(String(version)) !== 2) throw ofVersion(version)
  const { buffers = [], images = [], extensionsRequired = [], extensionsUsed = [] } = manifest
  const undrawn = extensionsRequired.filter((name) => !DRAWN.test(name))
  if (undrawn.length) throw new Error(`it requires ${undrawn.join(' and ')}, which three can’t draw. Export it without`)

  // The loader would answer a missing file with a request to the network.
  const uris = [...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? uri : []))
  const missing = [...new Set(uris.filter((uri) => !fileAt(uri, others)))].map((uri) => `“${uri}”`)
  if (missing.length) {
    const what = missing.length > 1 ? 'other files' : 'another file'
    throw new Error(`it needs ${what}, ${missing.join(', ')}. Drop them all together, or their folder`)
  }
  const addresses = new Map(uris.map((uri) => [uri.normalize(), URL.createObjectURL(fileAt(uri, others)!)]))
  const manager = new LoadingManager().setURLModifier((uri) => addresses.get(uri.normalize()) ?? uri)

  const draco = new DRACOLoader().setDecoderPath({ js, wasm })
  const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder)
  const extensions = [...extensionsUsed, ...extensionsRequired]
  if (extensions.includes('KHR_texture_basisu'))
    loader.setKTX2Loader(new KTX2Loader(manager).detectSupport(spareRenderer()))
  try {
    const { scene, animations, parser } = await loader.parseAsync(bytes, '').catch((cause) => {
      throw new Error(`its data is corrupt (${cause?.message ?? cause?.error ?? cause})`, { cause })
    })
    // The loader carries on without a texture that it can't decode. Its cache holds those that the model uses.
    const { textureCache } = parser as unknown as { textureCache: Record<string, Promise<unknown>> }
    if ((await Promise.all(Object.values(textureCache))).includes(null))
      throw new Error('one of its textures is corrupt')
    return { scene, animations, extensions, used: [...new Set(uris.map((uri) => fileAt(uri, others)!))] }
  } finally {
    draco.dispose()
    loader.ktx2Loader?.dispose()
    addresses.forEach((address) => URL.revokeObjectURL(address))
  }
}
