import type { ReactNode } from 'react'
import { createStep, labelOf, MOST, offers, type ListName, type Props, type Step, type StepName } from './look/steps.js'
import { starter } from './own/source.js'

interface StepListProps {
  list: ListName
  steps: Step[]
  selected: number | undefined
  inspected: number | undefined
  onChange: (steps: Step[]) => void
  onSelect: (id: number) => void
  onInspect: (id?: number) => void
}

const named = (text: string): object => ({ title: text, 'aria-label': text })

function AddStep({ list, steps, onChange, onSelect, onInspect }: StepListProps): ReactNode {
  const offered: Record<string, Props> = offers[list]
  const noun = list.slice(0, -1)
  const isFull = steps.length >= MOST[list]

  function add(name: StepName): void {
    const step = createStep(name, offered[name], name === 'OwnLayer' ? { own: starter } : {})
    onChange([...steps, step])
    onSelect(step.id)
    if (list !== 'masks') onInspect(undefined)
  }

  return (
    <select
      aria-label={`Add ${noun}`}
      value=""
      disabled={isFull}
      onChange={({ target }) => add(target.value as StepName)}
    >
      <option value="" hidden>
        {isFull ? `${MOST[list]} at most` : `+ Add ${noun}`}
      </option>
      {(Object.keys(offered) as StepName[]).map((name) => (
        <option key={name} value={name}>
          {name === 'OwnLayer' ? 'Your own, in GLSL' : labelOf({ name })}
        </option>
      ))}
    </select>
  )
}

function Rows(props: StepListProps): ReactNode {
  const { list, steps, selected, inspected, onChange, onSelect, onInspect } = props
  const swap = (a: number, b: number): void => onChange(steps.with(a, steps[b]).with(b, steps[a]))

  return steps.map((step, index) => {
    const { id, name, masks } = step
    const label = labelOf(step)
    const isOpen = list === 'layers' && [step, ...masks].some((each) => each.id === selected)
    const ofMasks: StepListProps = {
      ...props,
      list: 'masks',
      steps: masks,
      onChange(changed) {
        onChange(steps.with(index, { ...step, masks: changed }))
        onSelect(id)
      },
    }
    return (
      <li key={id}>
        <div className="playground-step" aria-current={id === selected}>
          <button title={`Tune ${label}`} onClick={() => onSelect(id)}>
            {label}
          </button>
          {list !== 'masks' && name !== 'Bloom' && (
            <button
              aria-label={`Inspect ${label}`}
              title={`Show what drives ${label}, in grey`}
              aria-pressed={id === inspected}
              onClick={() => {
                onInspect(id === inspected ? undefined : id)
                onSelect(id)
              }}
            >
              inspect
            </button>
          )}
          {/* Masks multiply, so their order doesn't matter. */}
          {list !== 'masks' && (
            <>
              <button {...named(`Move ${label} up`)} disabled={index === 0} onClick={() => swap(index, index - 1)}>
                ↑
              </button>
              <button
                {...named(`Move ${label} down`)}
                disabled={index === steps.length - 1}
                onClick={() => swap(index, index + 1)}
              >
                ↓
              </button>
            </>
          )}
          <button {...named(`Remove ${label}`)} onClick={() => onChange(steps.toSpliced(index, 1))}>
            ×
          </button>
        </div>
        {(isOpen || masks.length > 0) && (
          <ol aria-label={`Masks of ${label}`}>
            <Rows {...ofMasks} />
            {isOpen && (
              <li>
                <AddStep {...ofMasks} />
              </li>
            )}
          </ol>
        )}
      </li>
    )
  })
}

/** The layers with their masks, or the effects, in the order in which they run. */
export function StepList(props: StepListProps): ReactNode {
  return (
    <section aria-label={props.list}>
      <header>
        <h2>{props.list}</h2>
        <AddStep {...props} />
      </header>
      <ol>
        <Rows {...props} />
      </ol>
    </section>
  )
}
