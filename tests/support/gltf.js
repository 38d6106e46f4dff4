import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

/** An object as a user gets it from a file. */
export async function throughGltf(object) {
  const file = await new GLTFExporter().parseAsync(object, { binary: true })
  return (await new GLTFLoader().parseAsync(file, '')).scene
}
