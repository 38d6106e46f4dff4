import type { Panel } from '../../core/panel.js'
import type { SwayParameters } from './parameters.js'

const bends = ({ mode }: { mode?: string | undefined }): boolean => mode === 'bend'

export const swayLayerPanel: Panel<SwayParameters> = {
  main: ['amplitude', 'speed', 'direction', 'gust', 'stiffness', 'flutter'],
  showIf: { stiffness: bends, pushers: bends, pushRadius: bends },
}
