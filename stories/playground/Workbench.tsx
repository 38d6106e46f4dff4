import type { RootState } from '@react-three/fiber'
import { lazy, Suspense, useMemo, useRef, useState, type ReactNode } from 'react'
import { loadWebGPU, WebGPUContext } from '../support/webgpu/either.js'
import { useAim } from './aim/useAim.js'
import { ClipBar } from './ClipBar.js'
import { ExportBar } from './code/ExportBar.js'
import { Comparison } from './Comparison.js'
import { droppedFiles } from './files/dropped.js'
import { fromDocument } from './look/document.js'
import { isSea, stepsOf } from './look/look.js'
import { review, surfacesOf } from './look/review.js'
import { followsWind, parametersOf, type Step } from './look/steps.js'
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
  const [isWebGPU, setWebGPU] = useState(false)
  const [isSplit, setSplit] = useState(false)
  const stage = useRef<HTMLDivElement>(null)
  const playhead = useRef(0)
  const steps = stepsOf(look)
  const step = steps.find(({ id }) => id === chosen) ?? steps.at(0)
  const aim = useAim(session, step, root?.get)
  const surfaces = useMemo(() => (subject ? surfacesOf(subject, look.material) : []), [subject, look.material])
  const remarks = review(subject ? look : { layers: [], effects: [], wind: [] }, surfaces)
  const drawn = { ...look, layers: look.layers.filter(({ id }) => !remarks.get(id)?.problems) }
  const lists = [
    'layers',
    'effects',
    ...(look.wind.length || look.layers.some(followsWind) ? ['wind' as const] : []),
  ] as const

  async function chooseRenderer(toWebGPU: boolean): Promise<void> {
    try {
      if (toWebGPU) await loadWebGPU()
      setRoot(undefined)
      setWebGPU(toWebGPU)
    } catch (error) {
      setNotice({ text: `WebGPURenderer didn’t load: ${(error as Error).message}`, isError: true })
    }
  }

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
      <Shelf
        subject={subject}
        onChoose={(ready) => {
          const style = fromDocument(ready)
          edit(({ layers }) => ({
            ...style,
            material: 'own',
            lights: 'sun',
            layers: [...layers.filter(isSea).slice(0, 1), ...style.layers],
          }))
        }}
      />
      <div className="playground-view">
        <ModelBar model={look.model} onOpen={open} />
        <div ref={stage} className="playground-stage" {...aim.events}>
          {subject && (
            <WebGPUContext key={String(isWebGPU)} value={isWebGPU}>
              <Scene
                look={drawn}
                subject={subject}
                inspected={inspected}
                playhead={playhead}
                onCreated={setRoot}
                onOrbit={(camera) => edit(() => ({ camera }), 'orbit')}
              />
              {isSplit && root && <Comparison look={look} subject={subject} playhead={playhead} leader={root.get} />}
            </WebGPUContext>
          )}
          {aim.overlay}
          {notice && (
            <p role={notice.isError ? 'alert' : 'status'}>
              <span>{notice.text}</span>
              <button aria-label="Dismiss" onClick={() => setNotice(undefined)}>
                ×
              </button>
              {notice.choices && (
                <span className="playground-choices">
                  {notice.choices.map(([label, choose], place) => (
                    <button key={place} autoFocus={place === 0} onClick={choose}>
                      {label}
                    </button>
                  ))}
                </span>
              )}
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
            <Editor key={step.id} step={step} onSubject={remarks.get(step.id)?.problems} editStep={editStep} />
          </Suspense>
        )}
        {subject && (
          <ExportBar
            look={look}
            drawn={drawn}
            isWebGPU={isWebGPU}
            subject={subject}
            view={stage}
            onNotice={setNotice}
          />
        )}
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
        <SceneSettings
          look={look}
          edit={edit}
          isWebGPU={isWebGPU}
          onRenderer={chooseRenderer}
          isSplit={isSplit}
          onSplit={setSplit}
        />
        {lists.map((list) => (
          <StepList
            key={list}
            list={list}
            steps={look[list]}
            selected={step?.id}
            inspected={inspected}
            remarks={remarks}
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
