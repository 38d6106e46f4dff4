import type { Panel } from '../../core/panel.js'
import type { RecolorParameters } from './parameters.js'

export const recolorPanel: Panel<RecolorParameters> = {
  main: ['from', 'to', 'tolerance', 'mode'],
  showIf: {
    mode: ({ maskMap }) => !maskMap,
    from: ({ maskMap, mode }) => !maskMap && mode === 'unmix',
    tolerance: ({ maskMap, mode }) => !maskMap && mode === 'unmix',
  },
}
