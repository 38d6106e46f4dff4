import type { RootStore } from '@react-three/fiber'
import type { Definition } from '../core/definition.js'
import { STATE, type HasParameters } from '../core/parameter-state.js'
import { onFrame } from './fiber.js'

/** Whether the picture will be another one in the next frame. */
function isMoving(self: HasParameters, definition: Definition): boolean {
  const { leadingClock, values } = self[STATE]
  const shows = values.strength !== 0 || values.view === 'mask'
  return leadingClock.running && shows && (definition.isAnimated?.(self as never) ?? true)
}

/** Runs all clocks of one canvas from one subscription: R3F sorts its subscribers again for each new one. */
class Ticker {
  readonly #members = new Map<HasParameters, Definition>()
  readonly #store: RootStore
  #unsubscribe: (() => void) | undefined
  #askedForFrame = false
  #delta = 0

  constructor(store: RootStore) {
    this.#store = store
  }

  readonly #invalidate = (): void => this.#store.getState().invalidate()

  readonly #advance = (technique: Definition, member: HasParameters): void => {
    member[STATE].clock.advance(this.#delta)
    this.#askedForFrame ||= isMoving(member, technique)
  }

  add(member: HasParameters, technique: Definition): () => void {
    this.#members.set(member, technique)
    member[STATE].onChange = this.#invalidate
    this.#unsubscribe ??= onFrame(this.#store, ({ frameloop }, delta) => {
      // The first delta after a sleep is as long as the sleep.
      this.#delta = frameloop === 'demand' && !this.#askedForFrame ? 0 : delta
      this.#askedForFrame = false
      this.#members.forEach(this.#advance)
      if (this.#askedForFrame && frameloop === 'demand') this.#invalidate()
    })
    this.#invalidate()

    return () => {
      this.#members.delete(member)
      member[STATE].onChange = undefined
      if (this.#members.size) return
      this.#unsubscribe?.()
      this.#unsubscribe = undefined
      this.#askedForFrame = false
    }
  }
}

const tickers = /* @__PURE__ */ new WeakMap<RootStore, Ticker>()

/** Runs a member's clock, and redraws when it moves or changes. Returns the undo. */
export function tick(store: RootStore, member: HasParameters, technique: Definition): () => void {
  if (!tickers.has(store)) tickers.set(store, new Ticker(store))
  return tickers.get(store)!.add(member, technique)
}
