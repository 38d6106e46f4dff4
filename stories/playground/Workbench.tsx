import type { RootState } from '@react-three/fiber'
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react'
import { useAim } from './aim/useAim.js'
import { ClipBar } from './ClipBar.js'
import { ExportBar } from './code/ExportBar.js'
import { droppedFiles } from './files/dropped.js'
import { stepsOf } from './look/look.js'
import { parametersOf, type Step } from './look/steps.js'
import { useSession } from './look/useSession.js'
import { ModelBar } from './ModelBar.js'
import './panel.css'
import './playground.css'
import { Scene } from './Scene.js'
import { SceneSettings } from './SceneSettings.js'
import { Shelf } from './shelf/Shelf.js'
import { StepList } from './StepList.js'
import { Tuner } from './Tuner.js'

const Editor = lazy(() => import('./own/Editor.js'))

/** A step needs a new panel when its props are no longer the same ones. */
const panelKey = (step: Step): string =>
  JSON.stringify([step.id, step.own?.name, step.own?.parameters, Object.keys(parametersOf(step))])

export function Workbench(): ReactNode {
  const session = useSession()
  const { look, subject, notice, setNotice, edit, editStep, open, undo, redo } = session
  const [chosen, setChosen] = useState<number>()
  const [inspected, setInspected] = useState<number>()
  const [dragging, setDragging] = useState(false)
  const [root, setRoot] = useState<RootState>()
  const stage = useRef<HTMLDivElement>(null)
  const playhead = useRef(0)
  const steps = stepsOf(look)
  const step = steps.find(({ id }) => id === chosen) ?? steps.at(0)
  const aim = useAim(session, step, root?.get)

  return (
    <div
      className="playground"
      data-dragging={dragging || undefined}
      onDragOver={(event) => {
        event.preventDefault()
        setDragging(event.dataTransfer.types.includes('Files'))
      }}
      onDragLeave={() => setDragging(false)}
      onDropCapture={() => setDragging(false)}
      onDrop={async (event) => {
        // The editor takes its own drops.
        if (event.defaultPrevented) return
        event.preventDefault()
        const files = await droppedFiles(event.dataTransfer)
        if (files.length) open(files)
        else setNotice({ text: 'That isn’t a file. Save it first, then drop it here.', isError: true })
      }}
    >
      <Shelf onChoose={(whole) => edit(() => whole)} />
      <div className="playground-view">
        <ModelBar model={look.model} onOpen={open} />
        <div ref={stage} className="playground-stage" {...aim.events}>
          {subject && (
            <Scene
              look={look}
              subject={subject}
              inspected={inspected}
              playhead={playhead}
              onCreated={setRoot}
              onOrbit={(camera) => edit(() => ({ camera }), 'orbit')}
            />
          )}
          {aim.overlay}
          {notice && (
            <p role={notice.isError ? 'alert' : 'status'}>
              <span>{notice.text}</span>
              <button aria-label="Dismiss" onClick={() => setNotice(undefined)}>
                ×
              </button>
            </p>
          )}
        </div>
        {subject && 'clips' in subject && subject.clips.length > 0 && (
          <ClipBar
            clips={subject.clips}
            clip={look.clip}
            playhead={playhead}
            onChange={(clip, kind) => edit(() => ({ clip }), kind)}
          />
        )}
        {step?.own && (
          <Suspense>
            <Editor key={step.id} step={step} editStep={editStep} />
          </Suspense>
        )}
        {subject && <ExportBar look={look} subject={subject} view={stage} onNotice={setNotice} />}
      </div>
      <div className="playground-panel" inert={!subject}>
        <section className="playground-history">
          <button title="Ctrl+Z" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button title="Ctrl+Shift+Z" disabled={!redo} onClick={redo}>
            Redo
          </button>
          <button onClick={session.startOver}>Start over</button>
        </section>
        <SceneSettings look={look} edit={edit} />
        {(['layers', 'effects'] as const).map((list) => (
          <StepList
            key={list}
            list={list}
            steps={look[list]}
            selected={step?.id}
            inspected={inspected}
            onChange={(changed) => edit(() => ({ [list]: changed }))}
            onSelect={setChosen}
            onInspect={setInspected}
          />
        ))}
        {aim.section}
        {step && <Tuner key={panelKey(step)} step={step} editStep={editStep} />}
      </div>
    </div>
  )
}
