import {
  BufferGeometry,
  CustomBlending,
  Float32BufferAttribute,
  FloatType,
  Mesh,
  NearestFilter,
  NoBlending,
  OneFactor,
  OrthographicCamera,
  Vector2,
  Vector4,
  type ArrayCamera,
  type Camera,
  type RenderTarget,
  type Texture,
} from 'three'
import common from '../../../shaders/frame/common.glsl'
import cracks from '../../../shaders/frame/cracks.glsl'
import edges from '../../../shaders/frame/edges.glsl'
import lines from '../../../shaders/frame/lines.glsl'
import overlay from '../../../shaders/frame/overlay.glsl'
import pack from '../../../shaders/frame/pack.glsl'
import seeds from '../../../shaders/frame/seeds.glsl'
import tiles from '../../../shaders/frame/tiles.glsl'
import onScreen from '../../../shaders/lib/on-screen.glsl'
import type { Destination, Screen } from './screen.js'
import { seen } from './seen.js'

export type Kind = 'EDGES' | 'OUTLINE' | 'OVER'

/** The farthest that a search reaches, in pixels. A distance has to fit in a byte. */
const MOST_REACH = 200

/** The side of a tile, in pixels. */
const TILE = 8

const NEAREST = { minFilter: NearestFilter, magFilter: NearestFilter }
const BLENDED = { blending: CustomBlending, blendSrcAlpha: OneFactor }

/** For the overlays that are drawn after the whole scene. An outline isn't one: as opaque, it comes before glass. */
const OVER = { ...BLENDED, transparent: true, depthTest: false, depthWrite: false }

const isPerspective = ({ projectionMatrix }: Camera): boolean => projectionMatrix.elements[11] !== 0

/** A picture of some of a scene's surfaces, and the passes that find their edges. Its targets grow until they are freed. */
export class Buffer {
  readonly surfaces: RenderTarget
  /** `lens` of shaders/frame/common.glsl. */
  readonly lens = new Vector4()
  #screen!: Screen
  readonly #kind: Kind
  /** What the passes write: the seeds, the rows, and for edges the distances. */
  readonly #targets: RenderTarget[]
  /** A texel for each tile: whether it has a crack, and whether one is within reach. */
  readonly #coarse: RenderTarget[]
  readonly #passes = new Map<string, Mesh>()
  readonly #triangle = new BufferGeometry()
  readonly #camera = new OrthographicCamera()
  readonly #rect = new Vector4()
  readonly #room = new Vector2()
  readonly #mapping = new Vector4()
  #destination!: Destination

  constructor({ Target }: Screen, kind: Kind) {
    this.#kind = kind
    const createTarget = (filters: object): RenderTarget => new Target(1, 1, { ...filters, depthBuffer: false })
    this.surfaces = new Target(1, 1, { ...NEAREST, type: FloatType })
    this.#targets = [NEAREST, NEAREST, ...(kind === 'EDGES' ? [{}] : [])].map(createTarget)
    this.#coarse = [NEAREST, NEAREST].map(createTarget)
    this.#triangle.setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3))
  }

  get distances(): Texture {
    return this.#targets[2].texture
  }

  /** Grows the targets to the size of a render. */
  fit(screen: Screen, destination: Destination): void {
    this.#screen = screen
    const { width, height } = (this.#destination = destination)
    for (const target of [this.surfaces, ...this.#targets])
      target.setSize(Math.max(target.width, width), Math.max(target.height, height))
    for (const target of this.#coarse)
      target.setSize(Math.ceil(this.surfaces.width / TILE), Math.ceil(this.surfaces.height / TILE))
    this.#aim(this.surfaces, new Vector4(0, 0, width, height))
  }

  /** From a pixel of the frame to one of the buffer: a scale and an offset. */
  readonly mapping = (): Vector4 => {
    const { width, height, viewport } = this.#destination
    const { x, y, z, w } = viewport()
    const bottom = this.#screen.isTopDown ? this.surfaces.height - height : 0
    return this.#mapping.set(width / z, height / w, (-x * width) / z, bottom - (y * height) / w)
  }

  /** Runs the passes, once `surfaces` is drawn. `reach` is in frame heights. Unset, only `lens` is worked out. */
  search(reach: number | undefined, roomReach = 0): void {
    const { camera, width, height } = this.#destination
    const [whole, [seedTarget, rowTarget, distances]] = [new Vector4(0, 0, width, height), this.#targets]
    for (const eye of (camera as ArrayCamera).cameras ?? [camera]) {
      const view = (eye !== camera && eye.viewport) || whole
      const pixels = Math.min(Math.ceil((reach ?? 0) * view.w + 0.5), MOST_REACH)
      this.lens.set(2 / Math.abs(eye.projectionMatrix.elements[5] * view.w), +isPerspective(eye), pixels, view.w)
      this.#room.x = roomReach && Math.min(Math.ceil(roomReach * view.w + 0.5), pixels)
      if (reach === undefined) continue
      this.#drawPass('CRACKS', cracks, this.#aim(rowTarget, view))
      this.#drawPass('TILES', tiles, this.#coarse[0])
      this.#drawPass('SPREAD', tiles, this.#coarse[1])
      this.#drawPass('SEEDS', seeds, this.#aim(seedTarget, view))
      this.#drawPass('ROWS', distances ? edges : lines, this.#aim(rowTarget, view))
      if (distances) this.#drawPass('COLUMNS', edges, this.#aim(distances, view))
    }
    this.#aim(this.surfaces, whole)
  }

  /** The meshes that draw the lines into the frame. */
  overlays(fillsHidden: boolean): Mesh[] {
    return [...(fillsHidden ? ['HIDDEN'] : []), this.#kind].map((name) => this.#passOf(name, lines))
  }

  /** Shrinks the targets. The passes keep their programs, so that a line which comes back links nothing. */
  free(): void {
    for (const target of [this.surfaces, ...this.#targets, ...this.#coarse]) target.setSize(1, 1)
    this.#triangle.dispose()
  }

  #drawPass(name: string, code: string, target: RenderTarget): void {
    const { renderer, render } = this.#screen
    renderer.autoClear = false
    renderer.setRenderTarget(target as never)
    render.call(renderer, this.#passOf(name, code, target), this.#camera)
  }

  /** Limits the next draw into `target` to one eye's `view`. */
  #aim(target: RenderTarget, view: Vector4): RenderTarget {
    const bottom = this.#screen.isTopDown ? target.height - view.y - view.w : view.y
    this.#rect.set(view.x, bottom, view.x + view.z - 1, bottom + view.w - 1)
    target.viewport.copy(view)
    return target
  }

  /** The mesh that runs one pass into `target`. Without a target, the mesh is an overlay that joins the scene. */
  #passOf(name: string, code: string, target?: RenderTarget): Mesh {
    if (this.#passes.has(name)) return this.#passes.get(name)!
    // A pass may not sample its own target, so that sampler gets `surfaces` as a placeholder.
    const textureOf = (source: RenderTarget) => () => (source === target ? this.surfaces : source).texture
    const uniforms = {
      surfaces: textureOf(this.surfaces),
      seeds: textureOf(this.#targets[0]),
      rows: textureOf(this.#targets[1]),
      marks: textureOf(this.#coarse[0]),
      tiles: textureOf(this.#coarse[1]),
      rect: () => this.#rect,
      lens: () => this.lens,
      roomReach: () => this.#room,
      mapping: this.mapping,
      solids: () => seen().surfaces,
      solidMapping: () => seen().mapping(),
      toning: () => this.#destination.toneMapping.clone().multiplyScalar(+(this.#kind === 'OVER')),
    }
    const defines = [...new Set([this.#kind, name, `TILE ${TILE}`])].map((each) => `#define ${each}`)
    const sources = [...defines, pack, common, code, ...(target ? [] : [onScreen, overlay])]
    const material = this.#screen.createMaterial(sources.join('\n'), uniforms, !target)
    Object.assign(material, { name: `rennet ${name}`, fog: false, toneMapped: false, allowOverride: false })
    Object.assign(material, target ? { blending: NoBlending, depthTest: false } : name === 'OUTLINE' ? BLENDED : OVER)
    const pass = Object.assign(new Mesh(this.#triangle, material), { frustumCulled: false, raycast() {} })
    pass.layers.enableAll()
    this.#passes.set(name, pass)
    return pass
  }
}
