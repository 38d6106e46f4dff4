import { Mesh, MeshStandardMaterial, TorusKnotGeometry, type Object3D } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { createFoxGeometry } from '../../scenes/fox/geometry.js'
import { createMantaGeometry } from '../../scenes/manta/geometry.js'
import { createSkin } from '../../scenes/manta/skin.js'
import { addStroke } from '../../scenes/manta/stroke.js'
import { createMouse } from '../../scenes/mouse/index.js'
import { marbleTexture } from '../../scenes/studio/marble.js'
import { turn, vase } from '../../scenes/studio/profiles.js'
import { createIsland } from './island.js'

const toGlb = async (object: Object3D): Promise<ArrayBuffer> =>
  (await new GLTFExporter().parseAsync(object, { binary: true, animations: object.animations })) as ArrayBuffer

/** Links hold these names. */
const models = {
  knot() {
    const geometry = new TorusKnotGeometry(0.6, 0.25, 160, 28).rotateY(0.25).rotateX(-0.2)
    return toGlb(new Mesh(geometry, new MeshStandardMaterial({ color: '#d8d4cc', roughness: 0.35 })))
  },
  mouse: () => toGlb(createMouse()),
  vase() {
    const bronze = { seed: 8, frequency: 1.3, colors: ['#2e1c10', '#6b4523', '#99693a', '#b98a4e', '#f0d296'] }
    const material = new MeshStandardMaterial({ map: marbleTexture(vase, bronze), metalness: 0.6, roughness: 0.35 })
    return toGlb(new Mesh(turn(vase), material))
  },
  manta() {
    const geometry = addStroke(createMantaGeometry())
    const { position, normal } = geometry.morphAttributes
    geometry.setAttribute('position', position![6]).setAttribute('normal', normal![6]).morphAttributes = {}
    geometry.rotateZ(-0.22).rotateY(-0.62).rotateX(0.9)
    return toGlb(new Mesh(geometry, new MeshStandardMaterial({ map: createSkin(), roughness: 0.5 })))
  },
  fox() {
    const geometry = createFoxGeometry().deleteAttribute('skinIndex').deleteAttribute('skinWeight').rotateY(-0.5)
    return toGlb(new Mesh(geometry, new MeshStandardMaterial({ vertexColors: true, roughness: 0.8 })))
  },
  island: () => toGlb(createIsland()),
  async suzanne() {
    const { default: dataUrl } = await import('@pmndrs/assets/models/suzi.glb.js')
    return (await fetch(dataUrl)).arrayBuffer()
  },
}

export type ModelName = keyof typeof models
export const modelNames = Object.keys(models) as ModelName[]

/** A built-in model is a `.glb` like the user's own, so it can be saved for the copied code to load. */
export const builtInFile = async (name: ModelName): Promise<File> => new File([await models[name]()], `${name}.glb`)
