import { useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Lesson } from './lesson.js'
import './stepper.css'

const KEY_STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 }

const withCode = (text: string): ReactNode =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))

/** Shows a lesson one step at a time: its picture, beside its words, formula and sliders. */
export function Stepper({ lesson: { title, credit, Scene, sliders, steps } }: { lesson: Lesson }): ReactNode {
  const [index, setIndex] = useState(0)
  const [values, setValues] = useState(() =>
    Object.fromEntries(Object.entries(sliders).map(([name, [initial]]) => [name, initial])),
  )
  const step = steps[index]
  const move = (by: number): void => setIndex((old) => (steps[old + by] ? old + by : old))
  const onKeyDown = ({ key, target }: KeyboardEvent): void => {
    if (!(target instanceof HTMLInputElement)) move(KEY_STEPS[key] ?? 0)
  }

  return (
    <div className="lesson" tabIndex={-1} onKeyDown={onKeyDown}>
      <figure aria-label={step.title}>
        <Scene>{step.picture(values)}</Scene>
      </figure>
      <section>
        <h1>{title}</h1>
        <nav aria-label="Steps">
          {/* A disabled button would drop the focus, and with it the arrow keys. */}
          <button aria-disabled={index === 0} onClick={() => move(-1)}>
            Back
          </button>
          {steps.map(({ title }, to) => (
            <button key={title} title={title} aria-current={to === index && 'step'} onClick={() => setIndex(to)}>
              {to + 1}
            </button>
          ))}
          <button aria-disabled={index === steps.length - 1} onClick={() => move(1)}>
            Next
          </button>
        </nav>
        <div aria-live="polite">
          <h2>{step.title}</h2>
          <p>{withCode(step.text)}</p>
          <pre>{step.formula}</pre>
        </div>
        {step.controls.map((name) => {
          const [, min, max, decimals = Math.max(2 - Math.round(Math.log10(max - min)), 0)] = sliders[name]
          return (
            <label key={name}>
              <code>{name}</code>
              <input
                type="range"
                {...{ min, max, step: 10 ** -decimals, value: values[name] }}
                onChange={({ target }) => setValues({ ...values, [name]: target.valueAsNumber })}
              />
              <span aria-hidden>{values[name].toFixed(decimals)}</span>
            </label>
          )
        })}
        <footer>{credit}</footer>
      </section>
    </div>
  )
}
