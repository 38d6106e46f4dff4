import type { Panel } from '../../core/panel.js'
import { cutShowIf } from '../../techniques/dissolve/panel.js'
import type { DissolveMaskParameters } from './definition.js'

export const dissolvePanel: Panel<DissolveMaskParameters> = {
  main: ['progress', 'shape', 'space', 'cells', 'softness'],
  showIf: { ...cutShowIf },
}
