// The rows of a panel that aren't props.
import { Components, createPlugin, useInputContext, type LevaInputProps } from '#leva-plugin'
import type { ComponentProps, CSSProperties, ReactNode } from 'react'

// leva's `styled` would serve, but the type checker takes minutes over it.
const look: CSSProperties = {
  flex: 1,
  minWidth: 0,
  height: 'var(--leva-sizes-rowHeight)',
  padding: '0 4px',
  border: 0,
  borderRadius: 'var(--leva-radii-sm)',
  background: 'var(--leva-colors-elevation3)',
  color: 'var(--leva-colors-highlight2)',
  font: 'inherit',
  cursor: 'pointer',
}

export const Button = ({ style, ...props }: ComponentProps<'button'>): ReactNode => (
  <button type="button" style={{ ...look, ...style }} {...props} />
)

interface Actions {
  reset: () => void
  copy: () => void
}

/** Holds leva's wrapper of the row at the top, while the panel scrolls under it. */
function stick(row: HTMLElement | null): void {
  const style = { position: 'sticky', top: 0, zIndex: 10, background: 'var(--leva-colors-elevation2)' }
  if (row) Object.assign(row.parentElement!.style, style)
}

function ButtonsRow(): ReactNode {
  const { reset, copy } = useInputContext<LevaInputProps<boolean, Actions>>().settings
  return (
    <div ref={stick} style={{ display: 'flex', gap: 6, paddingBlock: 3 }}>
      <Button onClick={reset}>Reset</Button>
      <Button
        onClick={copy}
        style={{ background: 'var(--leva-colors-accent1)', color: 'var(--leva-colors-highlight3)' }}
      >
        Copy JSX
      </Button>
    </div>
  )
}

export const buttonsRow = /* @__PURE__ */ createPlugin<Actions, boolean, Actions>({
  normalize: (settings) => ({ value: true, settings }),
  component: ButtonsRow,
})

function FoldRow(): ReactNode {
  const { value: isOpen, onUpdate } = useInputContext<LevaInputProps<boolean>>()
  return (
    <Components.Row>
      <Button
        aria-expanded={isOpen}
        style={{ background: 'none', textAlign: 'left' }}
        onClick={() => onUpdate(!isOpen)}
      >
        <span aria-hidden>{isOpen ? '▾' : '▸'}</span> More
      </Button>
    </Components.Row>
  )
}

/** Folds the rows below it. A leva folder would change their paths in the store, and takes no keyboard. */
export const foldRow = /* @__PURE__ */ createPlugin<{ isOpen: boolean; render: () => boolean }, boolean, object>({
  normalize: ({ isOpen }) => ({ value: isOpen }),
  component: FoldRow,
})
