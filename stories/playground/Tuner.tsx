import { LevaPanel, useCreateStore } from 'leva'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { Description } from '../../src/leva/descriptions.js'
import { mainProps } from '../../src/leva/layout.js'
import { isAlike } from '../../src/leva/presets.js'
import { usePanel } from '../../src/leva/use-panel.js'
import { theme } from '../support/StoryFrame.js'
import { descriptionOf, fits, hints, withChanges, type Props, type Step } from './look/steps.js'
import type { Session } from './look/useSession.js'

/** What a step's panel shows. Props that hold objects are left out, and a layer's `blend` is above the fold. */
function panelOf(step: Step): Description {
  const whole = descriptionOf(step)
  const parameters = Object.fromEntries(
    Object.entries(whole.parameters).filter(([, { kind }]) => kind !== 'objects' && kind !== 'ids'),
  )
  const showIf = Object.fromEntries(Object.entries(whole.panel.showIf ?? {}).filter(([key]) => key in parameters))
  const shown = { ...whole, parameters, panel: { ...whole.panel, showIf } }
  const main = mainProps(step.name, shown, { strength: 1, blend: 1, only: 1, except: 1 })
  return { ...shown, panel: { main, showIf } }
}

/** What a control's value stands for. leva's colours can have an alpha, and the kit's can't. */
function settle(step: Step, prop: string, value: unknown): unknown {
  if (value === undefined || fits(step, prop, value)) return value
  const opaque = /^#[\da-f]{6}(?=[\da-f]{2}$)|^#[\da-f]{3}(?=[\da-f]$)/i.exec(String(value))?.[0]
  return opaque ?? step.props[prop]
}

/** One step's controls. The look owns the values, so they also follow an undo, a handle or the eyedropper. */
export function Tuner({ step, editStep }: { step: Step } & Pick<Session, 'editStep'>): ReactNode {
  const store = useCreateStore()
  const [description] = useState(() => panelOf(step))
  const name = step.own ? `${step.own.name}Layer` : step.name
  const [props, load] = usePanel(
    name,
    description,
    { initial: step.initial, store, folder: `Tune ${name}` },
    step.props,
  )
  const last = useRef({ panel: props, look: step.props })

  useEffect(() => {
    const { parameters } = description
    const differing = (a: Props, b: Props): string[] =>
      Object.keys(parameters).filter((key) => !isAlike(parameters[key], a[key], b[key]))
    const before = last.current
    last.current = { panel: props, look: step.props }
    const unlike = differing(props, step.props)

    const set = differing(before.look, step.props).filter((key) => unlike.includes(key))
    if (set.length) return load(step.props, set)
    const tuned = differing(before.panel, props).filter((key) => unlike.includes(key))
    if (!tuned.length) return
    const changes = Object.fromEntries(tuned.map((key) => [key, settle(step, key, props[key])]))
    const altered = tuned.filter((key) => changes[key] !== props[key])
    if (altered.length) load(changes, altered)
    editStep(step.id, (now) => ({ props: withChanges(now.props, changes) }), `tune ${step.id} ${tuned}`)
  })

  return (
    <div>
      {hints[step.name] && <p className="playground-hint">{hints[step.name]}</p>}
      <LevaPanel store={store} theme={theme} titleBar={false} fill flat hideCopyButton />
    </div>
  )
}
