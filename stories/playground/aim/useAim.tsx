import type { RootState } from '@react-three/fiber'
import { useEffect, useRef, useState, type DOMAttributes, type ReactNode } from 'react'
import { counts } from '../../../src/leva/layout.js'
import { descriptionOf, labelOf, parametersOf, withChanges, type Props, type Step } from '../look/steps.js'
import type { Session } from '../look/useSession.js'
import { Handles } from './Handles.js'
import { PartActions } from './PartActions.js'
import { colorAt, hitAt, type Pixel } from './probe.js'
import { anchors, spaceOf, tuple } from './space.js'

/** A press that moves further than this, in pixels, is an orbit. */
const SLIP = 4

/** A colour of a step, and the props that give it a new value. */
type Swatch = [label: string, toProps: (color: string) => Props]

function swatchesOf(step: Step): Swatch[] {
  return Object.entries(parametersOf(step))
    .filter(([prop]) => counts(descriptionOf(step), prop, step.props))
    .flatMap(([prop, parameter]): Swatch[] => {
      if (parameter.kind === 'color') return [[prop, (color) => ({ [prop]: color })]]
      const colors = parameter.kind === 'palette' ? ((step.props[prop] ?? parameter.default) as unknown[]) : []
      return colors.map((_, index) => [`${prop} ${index + 1}`, (color) => ({ [prop]: colors.with(index, color) })])
    })
}

interface Aim {
  /** For the element that holds the canvas. */
  events: DOMAttributes<HTMLElement> & { 'data-picking': true | undefined }
  /** Goes over the canvas. */
  overlay: ReactNode
  /** Goes in the panel. */
  section: ReactNode
}

/** All that aims the selected step by pointing at the picture: at a part, at a place or at a colour. */
export function useAim(session: Session, step: Step | undefined, get: (() => RootState) | undefined): Aim {
  const { look, subject, editStep, setNotice } = session
  const [part, setPart] = useState({ name: '', isClicked: false })
  const [picking, setPicking] = useState<string>()
  const pressed = useRef<Pixel>([0, 0])
  // A mask is aimed through its layer.
  const owner = look.layers.find(({ masks }) => masks.some(({ id }) => id === step?.id)) ?? step
  const swatches = step ? swatchesOf(step) : []
  const name = subject?.parts.includes(part.name) ? part.name : ''
  const hasParts = !!subject?.parts.length && !!owner && owner.name !== 'Bloom' && owner.name !== 'Wind'

  useEffect(() => {
    function close(): void {
      setPicking(undefined)
      setPart((before) => ({ ...before, isClicked: false }))
    }
    const onKey = ({ key }: KeyboardEvent): void => void (key === 'Escape' && close())
    addEventListener('keydown', onKey)
    return () => (removeEventListener('keydown', onKey), close())
  }, [step?.id])

  function setProps({ id }: Step, changes: Props, kind?: string): void {
    editStep(id, (now) => ({ props: withChanges(now.props, changes) }), kind)
  }

  function click(state: RootState, pixel: Pixel, step: Step): void {
    const [, toProps] = swatches.find(([label]) => label === picking) ?? []
    if (toProps) {
      const color = colorAt(state, pixel, step.name.endsWith('Effect'))
      if (!color) return
      setProps(step, toProps(color))
      setPicking(undefined)
      return setNotice({ text: `${picking} is now ${color}.` })
    }
    const hit = hitAt(state, pixel)
    const anchor = anchors[step.name]
    if (hit && anchor) setProps(step, { [anchor]: tuple(spaceOf(state, step, subject!.height).fromWorld(hit.point)) })
    else setPart({ name: hit?.object.name ?? name, isClicked: !!hit })
  }

  const actions = hasParts && <PartActions part={name} step={owner} onChange={(props) => setProps(owner, props)} />
  const prompt = (text: string, close: () => void, buttons?: ReactNode): ReactNode => (
    <p role="status" className="playground-prompt">
      <span>{text}</span>
      {buttons}
      <button aria-label="Close" onClick={close}>
        ×
      </button>
    </p>
  )

  return {
    events: {
      'data-picking': !!picking || undefined,
      onPointerDown: ({ clientX, clientY }) => void (pressed.current = [clientX, clientY]),
      onClick({ target, currentTarget, clientX, clientY }) {
        const hasMoved = Math.hypot(clientX - pressed.current[0], clientY - pressed.current[1]) > SLIP
        if (hasMoved || !get || (target as Element).closest('button, p, [role=slider]')) return
        if (!step) return setNotice({ text: 'Add a layer, and then click a part to aim it there.' })
        const { left, top } = currentTarget.getBoundingClientRect()
        click(get(), [clientX - left, clientY - top], step)
      },
    },
    overlay: (
      <>
        {step && get && subject && anchors[step.name] && (
          <Handles
            mask={step}
            get={get}
            modelHeight={subject.height}
            onChange={(props) => setProps(step, props, 'handle')}
          />
        )}
        {picking
          ? prompt(`Click the model to pick ${picking}.`, () => setPicking(undefined))
          : hasParts &&
            name &&
            part.isClicked &&
            prompt(`${labelOf(owner)} on ${name}`, () => setPart({ name, isClicked: false }), actions)}
      </>
    ),
    section: (hasParts || swatches.length > 0) && (
      <section className="playground-aim" aria-label="Aim">
        {hasParts && (
          <div>
            <select
              aria-label="Part"
              value={name}
              onChange={({ target }) => setPart({ name: target.value, isClicked: false })}
            >
              <option value="" hidden>
                Click a part
              </option>
              {subject.parts.map((each) => (
                <option key={each} value={each}>
                  {each}
                </option>
              ))}
            </select>
            {actions}
          </div>
        )}
        {swatches.length > 0 && (
          <div>
            <h2>Pick</h2>
            {swatches.map(([label]) => (
              <button
                key={label}
                aria-label={`Pick ${label} from the model`}
                title={`Pick ${label} from the model`}
                aria-pressed={label === picking}
                onClick={() => setPicking(label === picking ? undefined : label)}
              >
                {label.replace(/^colors /, '')}
              </button>
            ))}
          </div>
        )}
      </section>
    ),
  }
}
