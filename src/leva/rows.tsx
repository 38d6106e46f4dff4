// The rows of a panel that aren't props.
import { Components, createPlugin, styled, useInputContext, type LevaInputProps } from '#leva-plugin'
import type { ComponentProps, FC, ReactNode } from 'react'

// The type checker takes minutes over Stitches' own types.
type Styled = (tag: 'button', style: object) => FC<ComponentProps<'button'>>

export const Button = /* @__PURE__ */ (styled as unknown as Styled)('button', {
  $reset: '',
  flex: 1,
  minWidth: 0,
  height: '$rowHeight',
  borderRadius: '$sm',
  color: '$highlight2',
  backgroundColor: '$elevation3',
  cursor: 'pointer',
  $hover: '',
  '&:focus-visible': { $focusStyle: '$accent3' },
})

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
