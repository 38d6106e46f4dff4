// What layers need changed in a scene for one render: a sky behind it, and see-through meshes after the opaque ones.
import {
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
  type Object3D,
  type PerspectiveCamera,
} from 'three'
import { TECHNIQUE, type Layer } from '../../core/layer.js'
import { revision } from '../../core/parameter-state.js'
import type { Undo } from '../intercept.js'
import { isDrawn } from '../kinds.js'
import { STACK } from '../owners.js'
import { blendsOpaque, seeThrough } from '../soft-edges.js'
import { bindingOf, mountedLayers, Stack } from '../stack.js'
import { shows } from './edges.js'

/** A `renderOrder` after any of a user's. */
const LATE = 1e9
const scale = /* @__PURE__ */ new Vector3()

type Sky = Mesh<PlaneGeometry, MeshBasicMaterial>

const paintsSky = (layer: Layer): boolean => !!layer[TECHNIQUE].paintsSky?.(layer as never)

/** A clear sheet that fills the view, and has this one layer. */
function createSky(layer: Layer): Sky {
  const look = { opacity: 0, side: DoubleSide, fog: false, depthTest: false, depthWrite: false }
  const material = new MeshBasicMaterial({ ...seeThrough, ...look })
  // An older three warns of this in the constructor.
  material.allowOverride = false
  // With `Stack.set`, the layer would count as mounted for as long as its sky is kept.
  Object.assign(material, { isSky: true, [STACK]: Object.assign(new Stack(material), { layers: [layer] }) })
  const sky = new Mesh(new PlaneGeometry(), material)
  sky.layers.enableAll()
  sky.onBeforeRender = (_renderer, _scene, camera) => {
    const { near = 0, far = 1, projectionMatrix, matrixWorld } = camera as PerspectiveCamera
    const depth = (near + Math.min(far, near + 1e5)) / 2
    const { 0: x, 5: y, 11: w } = projectionMatrix.elements
    // Wide enough for a view that is off centre, or an eye's.
    const size = (16 * (w ? depth : 1)) / Math.min(Math.abs(x), Math.abs(y))
    sky.matrixWorld
      .makeTranslation(0, 0, -depth)
      .scale(scale.set(size, size, 1))
      .premultiply(matrixWorld)
  }
  return Object.assign(sky, { frustumCulled: false, matrixWorldAutoUpdate: false, raycast() {} })
}

/** One for each renderer. */
export class Staging {
  readonly #skies = new Map<Layer, Sky>()
  #isWanted = false
  #checkedAt = -1

  /** Frees the skies of the layers that have left. */
  refresh(): void {
    if (this.#checkedAt === revision.count) return
    this.#checkedAt = revision.count
    const mounted = mountedLayers()
    this.#isWanted = mounted.some((layer) => layer[TECHNIQUE].seeThrough || paintsSky(layer))
    for (const [layer, { geometry, material }] of this.#skies) {
      if (mounted.includes(layer)) continue
      for (const each of [geometry, material]) each.dispose()
      this.#skies.delete(layer)
    }
  }

  /** Returns the skies that are to join the scene. */
  begin(scene: Object3D, undos: Undo[]): Mesh[] {
    this.refresh()
    if (!this.#isWanted) return []
    const layers = new Set<Layer>()
    scene.traverseVisible((mesh) => {
      if (!isDrawn(mesh)) return
      for (const material of [mesh.material].flat()) {
        const binding = bindingOf(mesh, material, scene)
        if (!binding || 'isSky' in material) continue
        for (const layer of binding.plan.layers) layers.add(layer)
        const { renderOrder } = mesh
        if (renderOrder >= LATE / 2 || !blendsOpaque(binding.draw)) continue
        mesh.renderOrder += LATE
        undos.push(() => (mesh.renderOrder = renderOrder))
      }
    })
    const painters = [...layers].filter((layer) => paintsSky(layer) && shows(layer))
    for (const layer of painters) if (!this.#skies.has(layer)) this.#skies.set(layer, createSky(layer))
    return painters.map((layer) => this.#skies.get(layer)!)
  }
}
