import { useCallback, useEffect, useRef, useState } from 'react'

const MOST_UNDOS = 200

interface Timeline<State> {
  past: State[]
  present: State
  future: State[]
  /** Of the last change. */
  gesture?: string | undefined
}

export interface History<State> {
  present: State
  /** Changes of one `kind` are one step to undo, until the user presses the pointer, Enter or Tab. `null` is no step. */
  change: (update: (state: State) => State, kind?: string | null) => void
  /** Unset while there is nothing to undo. */
  undo: (() => void) | undefined
  redo: (() => void) | undefined
}

/** Where Ctrl+Z belongs to the text. A number's field holds too little to count. */
const isWriting = (target: EventTarget | null): boolean => !!(target as Element).closest?.('.cm-editor, textarea')

const back = <State>({ past, present, future }: Timeline<State>): Timeline<State> =>
  past.length
    ? { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] }
    : { past, present, future }

const forward = <State>({ past, present, future }: Timeline<State>): Timeline<State> =>
  future.length ? { past: [...past, present], present: future[0], future: future.slice(1) } : { past, present, future }

/** State with undo and redo, by their usual keys too. */
export function useHistory<State>(first: () => State): History<State> {
  const [timeline, setTimeline] = useState<Timeline<State>>(() => ({ past: [], present: first(), future: [] }))
  const presses = useRef(0)

  const change = useCallback<History<State>['change']>((update, kind) => {
    const gesture = kind ? `${kind} ${presses.current}` : undefined
    setTimeline((before) => {
      const present = update(before.present)
      if (present === before.present) return before
      if (kind === null || (gesture && gesture === before.gesture)) return { ...before, present }
      return { past: [...before.past, before.present].slice(-MOST_UNDOS), present, future: [], gesture }
    })
  }, [])

  useEffect(() => {
    const stopper = new AbortController()
    const options = { capture: true, signal: stopper.signal }
    function onKey(event: KeyboardEvent): void {
      if (isWriting(event.target)) return
      const key = event.key?.toLowerCase()
      if (key === 'enter' || key === 'tab') presses.current++
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
      event.preventDefault()
      setTimeline(key === 'y' || event.shiftKey ? forward : back)
    }
    addEventListener('keydown', onKey, options)
    addEventListener('pointerdown', () => presses.current++, options)
    return () => stopper.abort()
  }, [])

  return {
    present: timeline.present,
    change,
    undo: timeline.past.length ? () => setTimeline(back) : undefined,
    redo: timeline.future.length ? () => setTimeline(forward) : undefined,
  }
}
