import type { Panel } from '../../core/panel.js'
import type { RennetParameters } from './parameters.js'

export const rennetPanel: Panel<RennetParameters> = { main: ['center', 'minDist', 'scale', 'top', 'bottom', 'glow'] }
