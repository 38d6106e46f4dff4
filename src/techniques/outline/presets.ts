import type { OutlineOptions } from './definition.js'

export const outlinePresets = {
  /** A fine pen. */
  pen: { color: '#14110f', width: 0.002 },
  comic: { color: 'black', width: 0.008 },
  /** Each part's line is a deep shade of its own colour. */
  painted: { color: '#6b5566', blend: 'multiply', width: 0.005 },
  /** Bright enough to bloom. */
  selected: { color: [4, 0.7, 0.04], width: 0.006 },
} satisfies Record<string, OutlineOptions>
