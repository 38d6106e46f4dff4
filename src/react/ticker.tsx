// Runs all the clocks of one canvas from one `useFrame`: R3F sorts its subscribers again for each one that mounts.
import { useFrame, useStore, type RootState, type RootStore } from '@react-three/fiber'
import { useLayoutEffect, useState, type ReactNode } from 'react'
import { Material } from 'three'
import type { Definition } from '../core/definition.js'
import { STATE, type HasParameters } from '../core/parameter-state.js'
import { ownLayersOf } from '../scene/owners.js'

/** Whether a member's clock will change the picture in the next frame. */
function isMoving(self: HasParameters, definition: Definition): boolean {
  const { leadingClock, values } = self[STATE]
  const shows = values.strength !== 0 || values.view === 'mask'
  const props = self instanceof Material ? ownLayersOf(self)[0] : self
  return leadingClock.running && shows && (definition.isAnimated?.(props as never) ?? true)
}

interface Ticker {
  members: Map<HasParameters, Definition>
  /** The `setLeads` of each mounted `Ticking`. Only the first renders `Frames`. */
  hosts: Set<(leads: boolean) => void>
  askedForFrame?: boolean
}

function hasMovingMember({ members }: Ticker): boolean {
  for (const [member, definition] of members) if (isMoving(member, definition)) return true
  return false
}

const tickers = /* @__PURE__ */ new WeakMap<RootStore, Ticker>()

function tickerOf(store: RootStore): Ticker {
  if (!tickers.has(store)) tickers.set(store, { members: new Map(), hosts: new Set() })
  return tickers.get(store)!
}

/** Runs a member's clock, and redraws when it moves or changes. Returns the undo. */
export function tick(store: RootStore, member: HasParameters, definition: Definition): () => void {
  const { members } = tickerOf(store)
  if ('time' in definition.parameters) members.set(member, definition)
  ;(member[STATE].onChange = () => store.getState().invalidate())()
  return () => {
    members.delete(member)
    member[STATE].onChange = undefined
  }
}

function Frames({ ticker }: { ticker: Ticker }): null {
  useFrame(({ frameloop, invalidate }: RootState, delta) => {
    // The first delta after a sleep is as long as the sleep.
    const seconds = frameloop === 'demand' && !ticker.askedForFrame ? 0 : delta
    for (const member of ticker.members.keys()) member[STATE].clock.advance(seconds)
    ticker.askedForFrame = hasMovingMember(ticker)
    if (frameloop !== 'demand') return
    if (ticker.askedForFrame) return invalidate()
    // The draw itself may set a layer moving, as when a Dissolve meets a soft alpha.
    queueMicrotask(() => hasMovingMember(ticker) && invalidate())
  })
  return null
}

/** Runs the canvas's clocks while it is mounted. */
export function Ticking(): ReactNode {
  const ticker = tickerOf(useStore())
  const [leads, setLeads] = useState(false)
  useLayoutEffect(() => {
    const { hosts } = ticker
    const elect = (): void => hosts.values().next().value?.(true)
    if (hosts.add(setLeads).size === 1) elect()
    return () => {
      hosts.delete(setLeads)
      setLeads(false)
      ticker.askedForFrame &&= hosts.size > 0
      elect()
    }
  }, [ticker])
  return leads && <Frames ticker={ticker} />
}

/** What a component renders beside its object, so that its clock runs if it has one. */
export const ticking = ({ parameters }: Definition): ReactNode => 'time' in parameters && <Ticking />
