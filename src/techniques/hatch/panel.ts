import type { Panel } from '../../core/panel.js'
import type { HatchParameters } from './definition.js'

export const hatchPanel: Panel<HatchParameters> = {
  main: ['pattern', 'ink', 'cells', 'exposure', 'paper'],
  showIf: {
    sketch: ({ pattern }) => pattern === 'lines' || pattern === 'cross',
    wash: ({ paper }) => paper !== undefined,
  },
}
