// Finds the pixels that an effect leaves alone. The scene is drawn again with its own materials, but only the excluded
// objects leave colour, and all else erases what it hides. That needs nothing of the frame's depth, which knows no
// transparent surface and has one sample to a pixel.
import {
  AddEquation,
  AdditiveBlending,
  CustomBlending,
  DepthTexture,
  NoBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
  ZeroFactor,
  type BlendingDstFactor,
  type BlendingSrcFactor,
  type Material,
  type Mesh,
  type Object3D,
  type RenderTarget,
  type Scene,
  type WebGLRenderer,
} from 'three'
import { isDev } from '../core/dev.js'
import { isShowing, type AnyEffect } from '../core/effect-state.js'
import { describe, STATE } from '../core/parameter-state.js'
import { objectOf, type Target } from '../core/target.js'
import { borrowRenderer } from './borrow.js'
import { frame as rendering } from './frame/seen.js'
import { assign, undoAfter } from './intercept.js'

/** What the renderer is told in place of a material's own blending. */
export type Blending = Partial<Material>

const blendings = /* @__PURE__ */ new Map<string, Blending>()

function blendingWith(blendSrc: BlendingSrcFactor, blendDst: BlendingDstFactor): Blending {
  const key = `${blendSrc} ${blendDst}`
  if (!blendings.has(key)) {
    const alpha = { blendSrcAlpha: ZeroFactor, blendDstAlpha: blendDst, blendEquationAlpha: AddEquation }
    blendings.set(key, { blending: CustomBlending, blendEquation: AddEquation, blendSrc, blendDst, ...alpha })
  }
  return blendings.get(key)!
}

const depthOnly: Blending = { colorWrite: false }

/** How much of what lies behind it a material lets through. */
function throughOf({ blending, transparent, blendDst }: Material): BlendingDstFactor {
  if (blending === CustomBlending) return blendDst
  if (blending === NormalBlending && transparent) return OneMinusSrcAlphaFactor
  return blending === NormalBlending || blending === NoBlending ? ZeroFactor : OneFactor
}

const isSolid = (material: Material): boolean => !material.transparent && material.depthTest && material.depthWrite

export const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** The objects that an effect has to leave alone in this frame. */
export function excludedBy(effect: AnyEffect): Object3D[] {
  const state = effect[STATE]
  if (!isShowing(effect)) return []
  return (state.values.exclude as Target[]).flatMap((target) => {
    const object = objectOf(target)
    if (object?.isObject3D) return object
    if (object && isDev()) state.warn('ref', `a ref in exclude holds ${describe(object)}, and not an Object3D.`)
    return []
  })
}

/** Less than any step that a user makes in `renderOrder`. */
const NUDGE = 2 ** -16

/** One effect's picture of its excluded objects, for either renderer. */
export class Exclusion<Buffer extends RenderTarget> {
  readonly target: Buffer
  readonly #excluded = new Set<Object3D>()
  /** Objects once drawn after an excluded one. They keep erasing, since new blending builds a WebGPU pipeline. */
  readonly #late = new WeakSet<Object3D>()
  #isBlank = true

  constructor(target: Buffer) {
    this.target = Object.assign(target, { resolveDepthBuffer: false, resolveStencilBuffer: false })
  }

  /** The blending for one draw, if it isn't the material's own. */
  blendingOf(object: Object3D, material: Material): Blending | undefined {
    if (this.#excluded.has(object)) {
      this.#isBlank = false
      // An additive glow's alpha may fill its whole quad, so the glow leaves colour but no alpha.
      if (material.blending !== AdditiveBlending) return
      return blendingWith(material.premultipliedAlpha ? OneFactor : SrcAlphaFactor, OneFactor)
    }
    if (!this.#isBlank) this.#late.add(object)
    return this.#late.has(object) ? blendingWith(ZeroFactor, throughOf(material)) : depthOnly
  }

  /** `like` is the target of the frame itself, whose samples and depth decide what shows. */
  protected drawWith(
    renderer: WebGLRenderer,
    scene: Scene,
    objects: Object3D[],
    like: RenderTarget,
    render: () => void,
  ): void {
    this.#match(like)
    const orders = new Map<Object3D, number>()
    for (const object of objects) object.traverse((each) => this.#excluded.add(each))
    // Solid excluded objects go last. What is drawn before them has nothing to erase, and so writes depth only.
    for (const object of this.#excluded) {
      const { material, renderOrder } = object as Mesh
      if (!material || ![material].flat().every((each) => each && isSolid(each))) continue
      orders.set(object, renderOrder)
      object.renderOrder += NUDGE
    }

    const { background } = scene
    const undos = [
      () => orders.forEach((order, object) => (object.renderOrder = order)),
      () => this.#excluded.clear(),
      // three would clear the target to a background colour.
      assign(scene, { background: background && 'isColor' in background ? null : background }),
      assign(scene, { matrixWorldAutoUpdate: false }),
      assign(rendering, { excluded: this.#excluded }),
      assign(renderer, { autoClearStencil: true }),
      ...borrowRenderer(renderer),
    ]
    renderer.setRenderTarget(this.target as never)
    this.#isBlank = true
    undoAfter(undos, render)
  }

  #match({ width, height, samples, stencilBuffer, depthTexture }: RenderTarget): void {
    const { target } = this
    const isAlike = target.samples === samples && target.stencilBuffer === stencilBuffer
    if (!isAlike || target.depthTexture?.type !== depthTexture?.type) {
      target.dispose()
      const { type, format } = depthTexture ?? {}
      const depth = depthTexture && Object.assign(new DepthTexture(width, height, type), { format })
      Object.assign(target, { samples, stencilBuffer, depthTexture: depth })
    }
    target.setSize(width, height)
  }
}
