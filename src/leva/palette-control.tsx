// This is 'leva/plugin', which is a folder that Node can't import. package.json names the file for it.
import { Components, createPlugin, useInputContext, type LevaInputProps } from '#leva-plugin'
import type { CSSProperties, ReactNode } from 'react'

interface Settings {
  /** 0 for a palette that may be unset, which is an empty list here. */
  fewest: number
  most: number
}

const cell: CSSProperties = {
  width: 20,
  height: 22,
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  cursor: 'pointer',
}

function PaletteRow(): ReactNode {
  const { label, value: colors, onUpdate, settings } = useInputContext<LevaInputProps<string[], Settings>>()
  return (
    <Components.Row input>
      <Components.Label>{label}</Components.Label>
      <div style={{ display: 'flex', flexWrap: 'wrap' }}>
        {colors.map((color, index) => (
          <input
            key={index}
            type="color"
            aria-label={`Colour ${index + 1}`}
            style={cell}
            value={color}
            onChange={(event) => onUpdate(colors.with(index, event.target.value))}
          />
        ))}
        <button
          aria-label="Remove a colour"
          style={cell}
          disabled={colors.length <= settings.fewest}
          onClick={() => onUpdate(colors.length > 2 ? colors.slice(0, -1) : [])}
        >
          −
        </button>
        <button
          aria-label="Add a colour"
          style={cell}
          disabled={colors.length >= settings.most}
          onClick={() => onUpdate([...(colors.length ? colors : ['#000000']), '#ffffff'])}
        >
          +
        </button>
      </div>
    </Components.Row>
  )
}

type Input = Settings & { colors: string[]; hint: string }

/** A leva control for a list of colours, which leva itself lacks. */
export const paletteControl = /* @__PURE__ */ createPlugin<Input, string[], Settings>({
  normalize: ({ colors, fewest, most }) => ({ value: colors, settings: { fewest, most } }),
  component: PaletteRow,
})
