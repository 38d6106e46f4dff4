import type { Panel } from '../../core/panel.js'
import type { ToonParameters } from './definition.js'

const hasBands = ({ ramp }: { ramp?: unknown }): boolean => !ramp

export const toonPanel: Panel<ToonParameters> = {
  main: ['steps', 'softness', 'threshold', 'shadowColor', 'specular'],
  showIf: { steps: hasBands, threshold: hasBands, shadowColor: hasBands },
}
