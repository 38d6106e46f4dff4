import type { Panel } from '../../core/panel.js'
import type { IridescentParameters } from './parameters.js'

export const iridescentPanel: Panel<IridescentParameters> = {
  main: ['colors', 'bands', 'scaleSize', 'relief', 'glow', 'speed'],
  showIf: { space: ({ projection }) => projection === 'triplanar' },
}
