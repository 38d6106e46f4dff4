import { useCallback, useRef, useState, type ReactNode } from 'react'
import { ExportBar } from './ExportBar.js'
import { materialNames, type MaterialName } from './look.js'
import { ModelBar } from './ModelBar.js'
import './playground.css'
import { Scene } from './Scene.js'
import { StepList } from './StepList.js'
import type { Props, Step } from './steps.js'
import { Tuner } from './Tuner.js'
import { useSession } from './useSession.js'

export function Workbench(): ReactNode {
  const { look, subject, notice, setNotice, edit, open, startOver } = useSession()
  const [chosen, setChosen] = useState<number>()
  const [masked, setMasked] = useState<number>()
  const [dragging, setDragging] = useState(false)
  const view = useRef<HTMLDivElement>(null)
  const steps = [...look.layers, ...look.effects]
  const selected = (steps.find(({ id }) => id === chosen) ?? steps.at(0))?.id

  const tune = useCallback(
    (id: number, props: Props) => {
      const update = (list: Step[]): Step[] => list.map((step) => (step.id === id ? { ...step, props } : step))
      edit(({ layers, effects }) => ({ layers: update(layers), effects: update(effects) }))
    },
    [edit],
  )

  return (
    <div
      className="playground"
      data-dragging={dragging || undefined}
      onDragOver={(event) => {
        event.preventDefault()
        setDragging(event.dataTransfer.types.includes('Files'))
      }}
      onDragLeave={() => setDragging(false)}
      onDrop={(event) => {
        setDragging(false)
        // leva's image controls take their own drops.
        if (event.defaultPrevented) return
        event.preventDefault()
        const { files } = event.dataTransfer
        if (files.length === 1) return open(files[0])
        const text = files.length ? 'Drop one file at a time.' : 'That isn’t a file. Save it first, then drop it here.'
        setNotice({ text, isError: true })
      }}
    >
      <div ref={view} className="playground-view">
        <ModelBar model={look.model} onOpen={open} />
        <div className="playground-stage">
          {subject && (
            <Scene look={look} subject={subject} masked={masked} onOrbit={(camera) => edit(() => ({ camera }))} />
          )}
          {notice && (
            <p role={notice.isError ? 'alert' : 'status'}>
              <span>{notice.text}</span>
              <button aria-label="Dismiss" onClick={() => setNotice(undefined)}>
                ×
              </button>
            </p>
          )}
        </div>
        {subject && <ExportBar look={look} subject={subject} view={view} onNotice={setNotice} />}
      </div>
      <div className="playground-panel">
        <section>
          <header>
            <h2>Material</h2>
            <select
              aria-label="Base material"
              value={look.material}
              onChange={({ target: { value } }) => edit(() => ({ material: value as MaterialName }))}
            >
              {materialNames.map((name) => (
                <option key={name} value={name}>
                  {name === 'own' ? 'the model’s own' : name}
                </option>
              ))}
            </select>
          </header>
        </section>
        {(['layers', 'effects'] as const).map((list) => (
          <StepList
            key={list}
            list={list}
            steps={look[list]}
            selected={selected}
            masked={masked}
            onChange={(changed) => edit(() => ({ [list]: changed }))}
            onSelect={setChosen}
            onMask={setMasked}
          />
        ))}
        {steps.map((step) => (
          <Tuner key={step.id} step={step} selected={step.id === selected} onTune={tune} />
        ))}
        <section>
          <button onClick={startOver}>Start over</button>
        </section>
      </div>
    </div>
  )
}
