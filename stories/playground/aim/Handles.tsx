import { addAfterEffect, type RootState } from '@react-three/fiber'
import { useEffect, useState, type ReactNode } from 'react'
import { MathUtils, Vector3 } from 'three'
import { rounded } from '../files/subject.js'
import { parametersOf, type Props, type Step } from '../look/steps.js'
import './handles.css'
import type { Pixel } from './probe.js'
import { anchors, spaceOf, tuple } from './space.js'

const NUDGES: Record<string, Pixel> = { ArrowLeft: [-6, 0], ArrowRight: [6, 0], ArrowUp: [0, -6], ArrowDown: [0, 6] }

/** The length of a plane's arrow, and the least distance of a handle from the picture's edge, in pixels. */
const ARROW = 70
const MARGIN = 14

interface HandleProps {
  label: string
  at: Pixel
  size: RootState['size']
  onMove: (to: Pixel) => void
}

function Handle({ label, at, size, onMove }: HandleProps): ReactNode {
  const x = MathUtils.clamp(at[0], MARGIN, size.width - MARGIN)
  const y = MathUtils.clamp(at[1], MARGIN, size.height - MARGIN)
  return (
    <button
      aria-label={label}
      title={`${label}. Drag it, or use the arrow keys.`}
      style={{ left: x, top: y }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const { left, top } = currentTarget.parentElement!.getBoundingClientRect()
        if (currentTarget.hasPointerCapture(pointerId)) onMove([clientX - left, clientY - top])
      }}
      onKeyDown={(event) => {
        const nudge = NUDGES[event.key]
        if (!nudge) return
        event.preventDefault()
        onMove([x + nudge[0], y + nudge[1]])
      }}
    />
  )
}

interface HandlesProps {
  mask: Step
  get: () => RootState
  modelHeight: number
  onChange: (props: Props) => void
}

/** Places a Sphere or a Plane mask. They lie over the canvas, so no effect or saved picture has them. */
export function Handles({ mask, get, modelHeight, onChange }: HandlesProps): ReactNode {
  const [, setView] = useState('')
  useEffect(
    () => addAfterEffect(() => setView(JSON.stringify([get().camera.position, get().camera.zoom, get().size]))),
    [get],
  )

  const { size } = get()
  const valueOf = (prop: string): unknown => mask.props[prop] ?? parametersOf(mask)[prop].default
  const vectorOf = (prop: string): Vector3 => parametersOf(mask)[prop].parse(valueOf(prop)) as Vector3
  const { toPixel, fromPixel } = spaceOf(get(), mask, modelHeight)
  const anchor = anchors[mask.name]!
  const point = vectorOf(anchor)
  const [x, y] = toPixel(point)
  const perPixel = fromPixel([x + 1, y], point).distanceTo(fromPixel([x, y], point))
  const mover = (
    <Handle
      label={`Move the ${anchor}`}
      at={[x, y]}
      size={size}
      onMove={(to) => onChange({ [anchor]: tuple(fromPixel(to, point)) })}
    />
  )

  if (mask.name === 'SphereMask') {
    const reach = Math.max(valueOf('radius') as number, 0) / perPixel
    const resize = (to: Pixel): void => onChange({ radius: rounded(Math.hypot(to[0] - x, to[1] - y) * perPixel) })
    return (
      <div className="playground-handles">
        <svg>
          <circle cx={x} cy={y} r={reach} />
        </svg>
        {mover}
        <Handle label="Change the radius" at={[x + reach, y]} size={size} onMove={resize} />
      </div>
    )
  }

  const direction = vectorOf('direction').normalize()
  const tip = point.clone().addScaledVector(direction, ARROW * perPixel)
  const [tipX, tipY] = toPixel(tip)
  const across = new Vector3().crossVectors(
    direction,
    Math.abs(direction.z) < 0.9 ? new Vector3(0, 0, 1) : new Vector3(1, 0, 0),
  )
  across.setLength(2 * ARROW * perPixel)
  const corners = [1, 3, 5, 7].map((turn) =>
    toPixel(
      across
        .clone()
        .applyAxisAngle(direction, (turn * Math.PI) / 4)
        .add(point),
    ),
  )
  const turn = (to: Pixel): void => onChange({ direction: tuple(fromPixel(to, tip).sub(point).normalize()) })
  return (
    <div className="playground-handles">
      <svg>
        <polygon points={corners.join(' ')} />
        <line x1={x} y1={y} x2={tipX} y2={tipY} />
      </svg>
      {mover}
      <Handle label="Turn the direction" at={[tipX, tipY]} size={size} onMove={turn} />
    </div>
  )
}
