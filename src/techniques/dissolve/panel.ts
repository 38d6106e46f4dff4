import type { Panel } from '../../core/panel.js'
import type { DissolveEffectParameters } from './effect-parameters.js'
import type { CutParameters, DissolveParameters } from './parameters.js'

export const cutShowIf: Panel<CutParameters>['showIf'] = {
  origin: ({ shape }) => shape === 'radial',
  direction: ({ shape }) => shape === 'wipe',
  spread: ({ shape }) => shape !== 'uniform',
}

const hasRim = ({ edgeWidth }: { edgeWidth?: number | undefined }): boolean => edgeWidth! > 0
const showIf = { ...cutShowIf, edgeColor: hasRim, glow: hasRim }

export const dissolveLayerPanel: Panel<DissolveParameters> = {
  main: ['progress', 'shape', 'cells', 'amount', 'edgeWidth', 'edgeColor', 'glow'],
  showIf,
}

export const dissolveEffectPanel: Panel<DissolveEffectParameters> = {
  main: ['progress', 'shape', 'color', 'cells', 'edgeWidth', 'edgeColor'],
  showIf: { ...showIf, color: ({ map }) => !map },
}
