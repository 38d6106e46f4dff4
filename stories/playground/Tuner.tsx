import { LevaPanel, useControls, useCreateStore } from 'leva'
import { useEffect, type ReactNode } from 'react'
import { useTechniqueControls, type TechniqueName } from 'rennet/leva'
import { controlFor } from '../../src/leva/controls.js'
import { bloomParameters, hints, type Props, type Step } from './steps.js'

const theme = {
  colors: { elevation1: 'transparent', elevation2: '#14171e', elevation3: '#272c38', highlight2: '#a3abbd' },
  sizes: { controlWidth: '150px' },
}

interface ControlsProps {
  step: Step
  store: ReturnType<typeof useCreateStore>
  onTune: (id: number, props: Props) => void
}

function TechniqueControls({ step: { id, name, initial }, store, onTune }: ControlsProps): null {
  const props = useTechniqueControls(name as TechniqueName, { initial, store, folder: `Tune ${name}` })
  useEffect(() => onTune(id, props), [onTune, id, props])
  return null
}

function BloomControls({ step: { id, initial }, store, onTune }: ControlsProps): null {
  const schema = Object.entries(bloomParameters).map(([prop, parameter]) => [
    prop,
    controlFor(parameter, initial[prop], `${prop} of postprocessing’s Bloom`),
  ])
  const props = useControls('Tune Bloom', Object.fromEntries(schema), { store }) as Props
  useEffect(() => onTune(id, props), [onTune, id, props])
  return null
}

/** One step's controls. They stay mounted while another step is selected, since they own its values and textures. */
export function Tuner({ selected, ...props }: Omit<ControlsProps, 'store'> & { selected: boolean }): ReactNode {
  const store = useCreateStore()
  const Controls = props.step.name === 'Bloom' ? BloomControls : TechniqueControls
  const hint = hints[props.step.name]
  return (
    <>
      <Controls {...props} store={store} />
      {selected && hint && <p className="playground-hint">{hint}</p>}
      {selected && <LevaPanel store={store} theme={theme} titleBar={false} fill flat hideCopyButton />}
    </>
  )
}
