import { useEffect, useState } from 'react'

const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 }

/** The chosen one of `count` items. The up and down arrows move it, unless a control has the focus. */
export function useChoice(count: number): [number, (index: number) => void] {
  const [chosen, choose] = useState(0)
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const step = STEPS[event.key]
      if (!step || (event.target as Element).closest('input, select')) return
      // A docs page keeps its arrows for scrolling, except over the picture.
      if (document.documentElement.scrollHeight > innerHeight && !document.querySelector('canvas:hover')) return
      event.preventDefault()
      choose((index) => (index + step + count) % count)
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [count])
  return [chosen, choose]
}
