import type { Color, Object3D, Scene } from 'three'
import type { Definition } from '../core/definition.js'
import { describeLayer } from '../core/describe.js'
import { LOOK, TECHNIQUE, type Layer, type LayerClass, type LayerOptions } from '../core/layer.js'
import type { Mask, MaskClass } from '../core/mask.js'
import { revision, STATE } from '../core/parameter-state.js'
import { parseColor, type Parameters, type Values } from '../core/parameters.js'
import type { LookParameters, SelectionParameters } from '../core/shared-parameters.js'
import type { Stage } from '../core/stages.js'
import { applyLayers, homes } from '../scene/apply-layers.js'
import { arranging } from '../scene/bindings.js'
import { rootOf } from '../scene/exclusion.js'
import type { Undo } from '../scene/intercept.js'
import { wind } from '../techniques/sway/wind.js'
import { showBackground, type Painter } from './background.js'
import { describeGate, describeRemainder, describeWeigher, needsScaling, stagesOf } from './blend.js'
import { readLook, type LookDocument, type LookSupplies, type Step } from './document.js'

/** What looks need of one back end. */
export interface LookKit {
  layerClassOf(definition: never): LayerClass<Parameters>
  maskClassOf(definition: never): MaskClass<Parameters>
  paint?: Painter
}

export type LookProps = Pick<LookParameters, 'strength'> & SelectionParameters

export type LookOptions = LayerOptions<LookProps> & LookSupplies

/** A whole art style on an object. Later looks, and those further down the tree, take over from it. */
export interface Look extends Layer<LayerOptions<LookProps>>, Values<LookProps> {
  /** Its layers, in the document's order. */
  readonly layers: readonly Layer[]
  /** Takes another document. A bad one throws, and changes nothing. */
  load(look: LookDocument | string, supplies?: LookSupplies): this
  /** Makes the look's background the scene's. Returns the undo. */
  showBackground(scene: Scene): Undo
}

export interface LookClass {
  new (look: LookDocument | string, options?: LookOptions): Look
  /** @internal */
  readonly [TECHNIQUE]: Layer[typeof TECHNIQUE]
}

/** The most looks over one mesh: a vec4 holds their weights. */
const MOST_LOOKS = 4

interface Arrangeable extends Look {
  /** The look's weigher, opener, layers and closer. `has` tells whether any look in the stack has a stage. */
  blended(has: (stage: Stage) => boolean): [weigher: Layer, ...rest: Layer[]]
}

/** Puts the looks' layers in the place of the last look. The list has the nearest layers first, and siblings in order. */
function arrange(layers: readonly Layer[]): readonly Layer[] {
  const given = layers.filter((layer) => 'blended' in layer) as Arrangeable[]
  if (!given.length) return layers
  const depthOf = (look: Layer): number => -given.findIndex((other) => homes.get(other) === homes.get(look))
  const looks = given.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(-MOST_LOOKS)
  let all = looks[0].layers
  if (looks.length > 1 || looks[0].masks.length) {
    const has = (stage: Stage): boolean => looks.some((look) => look.layers.some((layer) => stagesOf(layer)[stage]))
    const lists = looks.map((look) => look.blended(has))
    all = [...lists.map(([weigher]) => weigher), ...lists.flatMap((list) => list.slice(1))]
  }
  return layers.flatMap((layer) => (layer === given.at(-1) ? all : 'blended' in layer ? [] : layer))
}

export function lookClassOf(kit: LookKit): LookClass {
  const classes = new WeakMap<Definition, new () => Layer | Mask>()
  const [weigher, gate, remainder] = [describeWeigher(), describeGate(), describeRemainder()]

  /** A layer or mask with just these props. `old` is reused if its class fits, and keeps its clock and program. */
  function instanceOf<Kind extends Layer | Mask>({ definition, props }: Omit<Step, 'masks'>, old?: Kind): Kind {
    const isMask = (definition as { kind?: string }).kind === 'Mask'
    if (!classes.has(definition))
      classes.set(definition, kit[isMask ? 'maskClassOf' : 'layerClassOf'](definition as never))
    const Class = classes.get(definition)!
    const instance = (old instanceof Class ? old : new Class()) as Kind
    const removed = [...instance[STATE].given].map((name) => [name, undefined])
    return instance.setValues({ ...Object.fromEntries(removed), ...props }) as Kind
  }

  const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
    a.length === b.length && a.every((item, index) => item === b[index])

  const described = describeLayer({ name: 'Look', parent: wind, mostOnMesh: MOST_LOOKS, glsl: { vertex: ' ' } })
  const { strength, only, except } = described.parameters
  const Base = kit.layerClassOf({ ...described, parameters: { strength, only, except } } as never)

  class LookLayer extends Base {
    layers: Layer[] = []
    #source: [LookDocument, LookSupplies] | undefined
    #steps: Step[] = []
    #background: Color | undefined
    /** Copies of `layers` for a blend, in which the weigher applies the look's strength. */
    #copies: Layer[] = []
    readonly #helpers = new Map<string, Layer[]>()
    #updateBackground: (() => void) | undefined

    constructor(look: LookDocument | string = { version: 1 }, { refs, components, ...options }: LookOptions = {}) {
      super(options)
      arranging.arrange = arrange
      const state = Object.assign(this[STATE], { label: 'Look' })
      const set = state.set.bind(state)
      state.set = (...args) => (set(...args), this.#sync())
      this.load(look, { refs, components })
    }

    load(look: LookDocument | string, { refs = {}, components }: LookSupplies = {}): this {
      const { document, layers: steps } = readLook(look, { refs, components })
      const before = this.layers
      this.layers = steps.map((step, index) => this.#layerOf(step, before[index], false))
      this.#copies = steps.map((step, index) => this.#layerOf(step, this.#copies[index], true))
      this.#copies.forEach((copy, index) => copy[STATE].clock.follow(this.layers[index][STATE].clock))
      this.#source = [document, { refs, components }]
      this.#steps = steps
      this.#background = parseColor(document.background)
      if (!isSame(before, this.layers)) revision.count++
      this.#sync()
      this[STATE].onChange?.()
      return this
    }

    override update(delta: number): void {
      for (const each of [...this.layers, ...this.masks]) each.update(delta)
    }

    override clone(): this {
      return super.clone().load(...this.#source!)
    }

    showBackground(scene: Scene): Undo {
      const [update, undo] = showBackground(scene, () => [this.#background, this.strength as number], kit.paint)
      this.#updateBackground = update
      return undo
    }

    blended(has: (stage: Stage) => boolean): Layer[] {
      const flags = (...stages: Stage[]): object => Object.fromEntries(stages.map((stage) => [stage, has(stage)]))
      const [early, late] = [flags('vertex', 'map', 'coverage'), flags('normal', 'color', 'light')]
      const key = JSON.stringify([early, late])
      const helper = (definition: Definition, props: object): Layer =>
        this.#layerOf({ definition, props: { ...props }, masks: [] }, undefined, false)
      if (!this.#helpers.has(key))
        this.#helpers.set(key, [helper(weigher, early), helper(gate, late), helper(gate, { ...late, closes: true })])
      const [weighs, opens, closes] = this.#helpers.get(key)!
      if (!isSame(weighs.masks, this.masks)) weighs.masks = this.masks
      this.#sync()
      return [weighs, opens, ...this.#copies, closes]
    }

    #layerOf(step: Step, old: Layer | undefined, isCopy: boolean): Layer {
      const layer = Object.assign(instanceOf(step, old), { [LOOK]: this })
      const steps = [...step.masks, ...(isCopy && needsScaling(layer) ? [{ definition: remainder, props: {} }] : [])]
      const masks = steps.map((each, index) => instanceOf(each, layer.masks[index] as Mask))
      if (!isSame(masks, layer.masks)) layer.masks = masks
      return layer
    }

    #sync(): void {
      const share = Math.min(Math.max(this.strength as number, 0), 1)
      this.#steps.forEach(({ definition, props }, index) => {
        const own = (props.strength ?? definition.parameters.strength.default) as number
        this.layers[index][STATE].set('strength', Math.min(own, 1) * share)
        if (definition.parent === wind)
          this.layers[index][STATE].parent = this.#copies[index][STATE].parent = this[STATE].parent
      })
      for (const [weighs] of this.#helpers.values()) weighs[STATE].set('strength', share)
      this.#updateBackground?.()
    }
  }
  return Object.defineProperty(LookLayer, 'name', { value: 'Look' }) as never
}

/** The undo of `applyLook`. It also has the look's props, and the function that runs its clocks. */
export type AppliedLook = Undo & Pick<Look, keyof LookProps | 'masks' | 'update' | 'load'>

export type ApplyLook = (
  object: Object3D,
  look: LookDocument | string,
  options?: LookOptions & { background?: boolean },
) => AppliedLook

export const applyLookOf =
  (Class: LookClass): ApplyLook =>
  (object, document, { background, ...options } = {}) => {
    const look = new Class(document, options)
    const undos = [applyLayers(object, [look])]
    if (background && 'isScene' in rootOf(object)) undos.push(look.showBackground(rootOf(object) as Scene))
    else if (background) look[STATE].warn('background', 'background needs a scene. Add the object to one first.')
    const undo = (): void => undos.splice(0).forEach((each) => each())
    for (const name of ['strength', 'only', 'except', 'masks'] as const)
      Object.defineProperty(undo, name, { get: () => look[name], set: (value) => (look[name] = value as never) })
    return Object.assign(undo, { update: look.update.bind(look), load: look.load.bind(look) }) as AppliedLook
  }
