import type { ReactNode } from 'react'

/** A button for each name. Goes inside a `Caption`. */
export function Choices<Name extends string>(props: {
  names: readonly Name[]
  picked?: Name | null
  onPick: (name: Name) => void
  /** Tells which button has the pointer or the keyboard's focus. */
  onPoint?: (name: Name | null) => void
}): ReactNode {
  const { names, picked, onPick, onPoint } = props
  return names.map((name) => (
    <button
      key={name}
      aria-pressed={picked === undefined ? undefined : name === picked}
      style={{ margin: '0 6px', ...(name === picked && { color: 'white', textDecoration: 'none' }) }}
      onClick={() => onPick(name)}
      onPointerEnter={() => onPoint?.(name)}
      onPointerLeave={() => onPoint?.(null)}
      onFocus={() => onPoint?.(name)}
      onBlur={() => onPoint?.(null)}
    >
      {name}
    </button>
  ))
}
