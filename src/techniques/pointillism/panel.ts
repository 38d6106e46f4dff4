import type { Panel } from '../../core/panel.js'
import type { PointillismParameters } from './parameters.js'

const inDabs = ({ mode }: { mode?: string | undefined }): boolean => mode === 'dabs'

export const pointillismPanel: Panel<PointillismParameters> = {
  main: ['mode', 'strokeSize', 'near', 'depthMaskBase', 'colorJitter'],
  showIf: { angle: inDabs, elongation: inDabs, colorJitter: inDabs, aspectCorrect: (props) => !inDabs(props) },
}
