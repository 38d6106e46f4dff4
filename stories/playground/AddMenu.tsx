import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'

interface AddMenuProps<Name> {
  noun: string
  items: [name: Name, label: string][]
  /** Set when the list is full. */
  limit: number | undefined
  onAdd: (name: Name) => void
}

const MOVES: Record<string, number | undefined> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }

/** Arrows and letters move through it, and only a click or Enter adds. A closed `select` would add at every key. */
export function AddMenu<Name extends string>({ noun, items, limit, onAdd }: AddMenuProps<Name>): ReactNode {
  const [active, setActive] = useState<number>()
  const [opener, menu] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)]
  const typed = useRef('')
  useEffect(() => (menu.current?.children[active!] as HTMLElement | undefined)?.focus(), [menu, active])

  function close(): void {
    typed.current = ''
    setActive(undefined)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const move = MOVES[key]
    if (move) {
      typed.current = ''
      setActive(((active ?? Math.min(-move, 0)) + move + items.length) % items.length)
    } else if (/^[a-z]$/i.test(key)) {
      const placeOf = (start: string): number => items.findIndex(([, label]) => label.toLowerCase().startsWith(start))
      const letter = key.toLowerCase()
      typed.current = placeOf(typed.current + letter) < 0 ? letter : typed.current + letter
      setActive(placeOf(typed.current) < 0 ? (active ?? 0) : placeOf(typed.current))
    } else if (key === 'Escape') {
      opener.current!.focus()
      close()
    } else return
    event.preventDefault()
  }

  return (
    <div
      className="playground-add"
      onKeyDown={onKeyDown}
      // Safari doesn't focus a button that is pressed, so the menu would close before the click.
      onMouseDown={(event) => event.preventDefault()}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || close()}
    >
      <button
        ref={opener}
        aria-label={`Add ${noun}`}
        aria-haspopup="menu"
        aria-expanded={active !== undefined}
        disabled={!!limit}
        onClick={() => (active === undefined ? setActive(0) : close())}
      >
        {limit ? `${limit} at most` : `+ Add ${noun}`}
      </button>
      {active !== undefined && (
        <div ref={menu} role="menu" aria-label={`Kinds of ${noun}`}>
          {items.map(([name, label]) => (
            <button
              key={name}
              role="menuitem"
              tabIndex={-1}
              onClick={() => {
                opener.current!.focus({ preventScroll: true })
                close()
                onAdd(name)
              }}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
