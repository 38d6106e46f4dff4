import { useFrame, useThree } from '@react-three/fiber'
import { Children, createContext, useContext, useEffect, useRef, useState, type ReactNode } from 'react'
import { MathUtils, type Group } from 'three'
import './split-view.css'

const KEY_STEPS: Record<string, number | undefined> = { ArrowLeft: -0.02, ArrowRight: 0.02 }

const EdgesContext = createContext([0, 1])

/** The edges of the surrounding `SplitView`'s panes, from 0 to 1: with one divider, `[0, divider, 1]`. */
export function useSplitEdges(): number[] {
  return useContext(EdgesContext)
}

function Divider({ at, name, onMove }: { at: number; name: string; onMove: (to: number) => void }): ReactNode {
  return (
    <div
      className="split-divider"
      style={{ left: `${at * 100}%` }}
      role="slider"
      tabIndex={0}
      aria-label={name}
      aria-valuenow={Math.round(at * 100)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return
        const { left, width } = currentTarget.parentElement!.getBoundingClientRect()
        onMove((clientX - left) / width)
      }}
      onKeyDown={({ key }) => onMove(at + (KEY_STEPS[key] ?? 0))}
    />
  )
}

/** Goes around the `Stage`, and lays named panes over it, with dividers to drag. `Panes` or `useSplitEdges` fills them. */
export function SplitView({ labels, children }: { labels: string[]; children: ReactNode }): ReactNode {
  const [edges, setEdges] = useState(() => [...labels.map((_, i) => i / labels.length), 1])
  const move = (index: number, to: number): void =>
    setEdges((old) => old.map((edge, i) => (i === index ? MathUtils.clamp(to, old[i - 1], old[i + 1]) : edge)))

  return (
    <>
      <EdgesContext value={edges}>{children}</EdgesContext>
      <div className="split-view">
        {labels.map((label, i) => (
          <div key={i} className="split-pane" style={{ width: `${(edges[i + 1] - edges[i]) * 100}%` }}>
            <span>{label}</span>
          </div>
        ))}
        {edges.slice(1, -1).map((at, i) => (
          <Divider key={i} at={at} name={`${labels[i]} against ${labels[i + 1]}`} onMove={(to) => move(i + 1, to)} />
        ))}
      </div>
    </>
  )
}

/** Draws each child in its own pane of the `SplitView`, and the rest of the scene in all. It takes over rendering. */
export function Panes({ children }: { children: ReactNode }): ReactNode {
  const edges = useSplitEdges()
  const root = useRef<Group>(null!)
  const invalidate = useThree((state) => state.invalidate)
  useEffect(() => invalidate(), [invalidate, edges])

  useFrame(({ gl, scene, camera, size }) => {
    const panes = root.current.children
    gl.setScissorTest(true)
    panes.forEach((shown, i) => {
      for (const pane of panes) pane.visible = pane === shown
      const [left, right] = [Math.floor(edges[i] * size.width), Math.ceil(edges[i + 1] * size.width)]
      gl.setScissor(left, 0, right - left, Math.ceil(size.height))
      gl.render(scene, camera)
    })
    gl.setScissorTest(false)
  }, 1)

  return (
    <group ref={root}>
      {Children.map(children, (child) => (
        <group>{child}</group>
      ))}
    </group>
  )
}
