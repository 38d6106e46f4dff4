import type { ReactNode } from 'react'
import { CatmullRomCurve3, Color, Float32BufferAttribute, RingGeometry, Vector3 } from 'three'
import { Label } from '../../support/index.js'

/** Every colour's largest linear channel. Primaries then lie inside the unit sphere, and their mixtures outside. */
const value = 0.8

/** HSV in linear light. */
function spectrum(hue: number, saturation: number): Vector3 {
  const pure = new Vector3().setFromColor(new Color().setHSL(hue, 1, 0.5))
  return new Vector3(1, 1, 1).lerp(pure, saturation).multiplyScalar(value)
}

function paintDisc(): RingGeometry {
  const disc = new RingGeometry(0, 1, 180, 24)
  const { position } = disc.attributes
  const colors = Array.from({ length: position.count }, (_, index) => {
    const [x, y] = [position.getX(index), position.getY(index)]
    return spectrum(Math.atan2(x, y) / (2 * Math.PI), Math.hypot(x, y)).toArray()
  })
  return disc.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3))
}

/** Where |c| = 1, as three arcs: one around each primary. Length falls with saturation, so bisection finds it. */
function traceContour(primary: number): CatmullRomCurve3 {
  const hues = Array.from({ length: 481 }, (_, step) => (primary + step / 480 - 0.5) / 3)
  const points = hues
    .filter((hue) => spectrum(hue, 1).length() <= 1)
    .map((hue) => {
      let saturation = 0.5
      for (let step = 0.25; step > 1e-4; step /= 2) saturation += spectrum(hue, saturation).length() > 1 ? step : -step
      return new Vector3(Math.sin(hue * 2 * Math.PI), Math.cos(hue * 2 * Math.PI), 0).multiplyScalar(saturation)
    })
  return new CatmullRomCurve3(points)
}

const disc = paintDisc()
const contour = [0, 1, 2].map(traceContour)

interface WheelProps {
  position: [number, number, number]
  label: string
  /** Layers for the wheel's material. */
  children?: ReactNode
}

/** An unlit colour wheel, with hue around it and saturation outwards, and a line where |c| = 1. */
export function Wheel({ position, label, children }: WheelProps): ReactNode {
  return (
    <group position={position}>
      <mesh geometry={disc}>
        <meshBasicMaterial vertexColors toneMapped={false}>
          {children}
        </meshBasicMaterial>
      </mesh>
      {contour.map((arc, index) => (
        <mesh key={index}>
          <tubeGeometry args={[arc, 96, 0.005, 4]} />
          <meshBasicMaterial color="#0b0d12" />
        </mesh>
      ))}
      <Label position={[0, -1.16, 0]}>{label}</Label>
    </group>
  )
}
