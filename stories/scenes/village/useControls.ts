import { useRef, type DOMAttributes, type KeyboardEvent, type PointerEvent, type RefObject } from 'react'
import { Vector2 } from 'three'
import type { Game } from './rules.js'

/** By the key's place, so that WASD is the same four keys on any layout. */
const ways: Record<string, [x: number, y: number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
}

/** In pixels: a press that moves less than the first is a tap, and a drag of the second is full speed. */
const [SLOP, THROW] = [8, 44]

interface Options {
  input: Game['input']
  /** Shows a drag. */
  stick: RefObject<HTMLElement | null>
  /** A number key was pressed. 1 is index 0. */
  onNumber: (index: number) => void
}

/** Handlers for the element that holds the game. It hears keys only while the focus is inside it. */
export function useControls({ input, stick, onNumber }: Options): DOMAttributes<HTMLElement> {
  const held = useRef(new Set<string>()).current
  const drag = useRef<{ id: number; from: Vector2; by: Vector2; moved: boolean }>(undefined)

  function steer(): void {
    const { from, by, moved } = drag.current ?? {}
    input.move.set(0, 0)
    if (moved) input.move.copy(by!).divideScalar(THROW)
    for (const code of held) input.move.add(new Vector2(...ways[code]))
    stick.current!.hidden = !moved
    if (moved) stick.current!.style.cssText = `left: ${from!.x}px; top: ${from!.y}px; --by: ${by!.x}px ${by!.y}px`
  }

  function placeOf({ clientX, clientY, currentTarget }: PointerEvent): Vector2 {
    const { left, top } = currentTarget.getBoundingClientRect()
    return new Vector2(clientX - left, clientY - top)
  }

  function release({ pointerId, type }: PointerEvent): void {
    if (pointerId !== drag.current?.id) return
    if (type === 'pointerup' && !drag.current.moved) input.strike = true
    drag.current = undefined
    steer()
  }

  const isOnButton = ({ target }: KeyboardEvent | PointerEvent): boolean => target instanceof HTMLButtonElement

  return {
    onKeyDown(event) {
      const { code } = event
      if (event.ctrlKey || event.metaKey || event.altKey) return
      if (code in ways) held.add(code)
      else if (code === 'Space' && !isOnButton(event)) input.strike = true
      else if (/^Digit[1-9]$/.test(code)) onNumber(Number(code.at(-1)) - 1)
      else return
      steer()
      // The page would scroll, and Storybook has shortcuts of its own on the number keys.
      event.preventDefault()
      event.stopPropagation()
    },
    onKeyUp({ code, key }) {
      // macOS sends no keyup for a key that is let go under Command.
      if (key === 'Meta') held.clear()
      held.delete(code)
      steer()
    },
    onBlur() {
      held.clear()
      steer()
    },
    onPointerDown(event) {
      if (isOnButton(event) || event.button !== 0) return
      event.currentTarget.focus({ preventScroll: true })
      // A second finger strikes while the first steers.
      if (drag.current) return void (input.strike = true)
      drag.current = { id: event.pointerId, from: placeOf(event), by: new Vector2(), moved: false }
      event.currentTarget.setPointerCapture(event.pointerId)
    },
    onPointerMove(event) {
      if (event.pointerId !== drag.current?.id) return
      drag.current.by = placeOf(event).sub(drag.current.from).clampLength(0, THROW)
      drag.current.moved ||= drag.current.by.length() > SLOP
      steer()
    },
    onPointerUp: release,
    onPointerCancel: release,
  }
}
