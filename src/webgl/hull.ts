import { Vector4, type Mesh, type Object3D, type Scene, type Side, type WebGLRenderer } from 'three'
import { drawnHull, hullOf, kindOf, showsHull, sideOf, type HullKind, type HullShader } from '../scene/hull.js'
import { tableOf } from '../scene/hull-table.js'
import type { Binding } from '../scene/binding.js'
import type { Draws } from './draw.js'
import type { DrawArguments, Uniforms } from './internals.js'
import { nextInRun } from './opaque-run.js'
import { chunk, type Editor, type ProgramVariant, type ShaderPart } from './part.js'
import { shape } from './shape.js'

export interface HullPart extends ShaderPart {
  /** Moves `mvPosition` and `gl_Position`, once all layers have moved the vertex. */
  projected?: string
}

const hullShape = /* @__PURE__ */ (() => ({
  ...shape,
  patchVertex(editor: Editor): void {
    shape.patchVertex(editor)
    editor.insert(chunk('project_vertex'), '', editor.stage('projected' as never))
  },
  patchFragment(editor: Editor, variant: ProgramVariant): Uniforms | undefined {
    // Without its lighting a hull has no lamps to upload, and less to compile. A user's hook may count on that code.
    const isNeeded = 'defined(RN_HOOKED) || defined(RN_HULL_BLENDS) || defined(USE_TRANSMISSION)'
    editor.insert(chunk('alphahash_fragment'), '', `#if ${isNeeded}`)
    editor.insert(chunk('opaque_fragment'), '#else\nvec3 outgoingLight = vec3(0.0);\n#endif')
    return shape.patchFragment(editor, variant)
  },
}))()

const viewport = /* @__PURE__ */ new Vector4()

/** A draw of a mesh, whose hulls are still to be drawn. */
interface Waiting {
  args: DrawArguments
  binding: Binding
  draws: Draws
  kind: HullKind
  side: Side
}

function drawHulls(shader: HullShader, { args, binding, draws, kind, side: drawnSide }: Waiting): void {
  const [{ material }, { layers }] = [binding.draw, binding.plan]
  const table = tableOf(args[4] as Mesh)
  drawnHull.side = drawnSide

  const { side } = material
  material.side = sideOf(kind)
  try {
    for (let index = 0; index < layers.length; index++) {
      if (!showsHull(layers[index])) continue
      const hull = hullOf(binding, index, kind, shader, hullShape)
      table.use(hull)
      args[3] = material
      if (!hull.isRefused) draws.drawLayered(args, hull)
    }
  } finally {
    material.side = side
  }
}

/** The hulls of a run of opaque meshes wait for its last, which spares two changes of program for each. */
class Queue {
  readonly #renderer: WebGLRenderer
  readonly #shader: HullShader
  #waiting: Waiting[] = []
  /** The mesh that is drawn next. Any other draw is of a render within this one. */
  #due: Object3D | undefined

  constructor(renderer: WebGLRenderer, shader: HullShader) {
    this.#renderer = renderer
    this.#shader = shader
  }

  add(waiting: Waiting): void {
    // A render that has thrown may have left some.
    if (waiting.args[4] !== this.#due) this.#waiting.length = 0
    this.#due = waiting.args[4]
    this.#waiting.push(waiting)
    waiting.draws.afterDraw = this.#afterDraw
  }

  readonly #afterDraw = (args: DrawArguments): void => {
    if (args[4] !== this.#due || !args[1]) return
    const renderer = this.#renderer
    this.#due = nextInRun(renderer, args)
    if (this.#due) return
    this.#waiting[0].draws.afterDraw = undefined
    drawnHull.width = renderer.getCurrentViewport(viewport).z
    drawnHull.height = viewport.w
    for (const each of this.#waiting.splice(0)) drawHulls(this.#shader, each)
  }
}

const queues = /* @__PURE__ */ new WeakMap<WebGLRenderer, Queue>()

/** Makes the function that sees to a mesh's hulls, once the mesh itself is drawn. */
export const hullDraw =
  (shader: HullShader) =>
  (renderer: WebGLRenderer, args: DrawArguments, binding: Binding, draws: Draws): void => {
    const { material } = binding.draw
    const [scene, mesh] = [args[1] as Scene | null, args[4] as Mesh]
    // Shadows, depth and normals are those of the mesh alone.
    if (!scene || scene.overrideMaterial || args[3] !== material) return
    const kind = kindOf(binding, mesh, !!(renderer.clippingPlanes.length || material.clippingPlanes?.length))
    if (!kind) return
    if (!queues.has(renderer)) queues.set(renderer, new Queue(renderer, shader))
    queues.get(renderer)!.add({ args, binding, draws, kind, side: drawnHull.side })
  }
