import type { ReactNode } from 'react'
import { AddMenu } from './AddMenu.js'
import type { Remark } from './look/review.js'
import { createStep, labelOf, MOST, offers, type ListName, type Step, type StepName } from './look/steps.js'
import { starter } from './own/source.js'

interface StepListProps {
  list: ListName
  steps: Step[]
  selected: number | undefined
  inspected: number | undefined
  remarks: Map<number, Remark | undefined>
  onChange: (steps: Step[]) => void
  onSelect: (id: number) => void
  onInspect: (id?: number) => void
}

const named = (text: string): object => ({ title: text, 'aria-label': text })

function AddStep({ list, steps, onChange, onSelect, onInspect }: StepListProps): ReactNode {
  const offered = offers[list]

  function add(name: StepName): void {
    const step = createStep(name, offered[name], name === 'OwnLayer' ? { own: starter } : {})
    onChange([...steps, step])
    onSelect(step.id)
    if (list !== 'masks') onInspect(undefined)
  }

  if (list === 'wind')
    return (
      !steps.length && (
        <div className="playground-add">
          <button onClick={() => add('Wind')}>+ Add wind</button>
        </div>
      )
    )
  const names = Object.keys(offered) as StepName[]
  return (
    <AddMenu
      noun={list.slice(0, -1)}
      items={names
        .toSorted((a, b) => +(a === 'OwnLayer') - +(b === 'OwnLayer') || a.localeCompare(b))
        .map((name) => [name, name === 'OwnLayer' ? 'Your own, in GLSL' : labelOf({ name })])}
      limit={steps.length >= MOST[list] ? MOST[list] : undefined}
      onAdd={add}
    />
  )
}

function Rows(props: StepListProps): ReactNode {
  const { list, steps, selected, inspected, remarks, onChange, onSelect, onInspect } = props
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
          {list !== 'masks' && name !== 'Bloom' && name !== 'Wind' && (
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
          {(steps.length > 1 || list === 'layers' || list === 'effects') && (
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
          {/* The second click of a double click lands on the row that has moved up. */}
          <button
            {...named(`Remove ${label}`)}
            onClick={({ detail }) => detail < 2 && onChange(steps.toSpliced(index, 1))}
          >
            ×
          </button>
        </div>
        {remarks.get(id) && (
          <p className="playground-remark" role="note">
            {remarks.get(id)!.text}
          </p>
        )}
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

/** The layers with their masks, the effects or the wind, in the order in which they run. */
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
