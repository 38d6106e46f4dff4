import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { RecolorLayer } from 'rennet'
import { QuadraticBezierCurve3, Vector3, type Group } from 'three'
import { Fit, Label, Stage } from '../../support/index.js'
import { shape, sketch } from '../../support/sketch.js'
import { drawShirt } from './art.js'

/** The first shirt has no layer, and shows the art as it was painted. */
const laundry = [undefined, '#2f7fe0', '#ffc02e', '#d92b3a', '#8a4fd8', '#33333f']

/** Each is x, y, radius and colour, from the back to the front. */
const discs: [number, number, number, string][] = [
  [0, -0.2, 0.82, '#ffe2a6'],
  [-1.5, -2.35, 2.1, '#e9d9a8'],
  [1.6, -2.5, 2.2, '#dcd6a0'],
  [-0.9, -4.5, 4, '#bccb8c'],
  [0.3, -8.7, 8, '#9ab877'],
]

const rope = new QuadraticBezierCurve3(new Vector3(-2.4, 1.3, 0), new Vector3(0, 0.5, 0), new Vector3(2.4, 1.3, 0))

function Washing({ onPick }: { onPick: (color: string) => void }): ReactNode {
  const shirts = useRef<Group>(null!)
  const map = useMemo(
    () =>
      sketch(256, (pen) => {
        pen.transform(2.2, 0, 0, 2.2, -153.6, -208)
        drawShirt(pen)
        for (const x of [102, 149]) shape(pen, `M${x} 99h5v18h-5Z`, '#e0b070')
      }),
    [],
  )
  useFrame(({ clock }) => {
    for (const { position, rotation } of shirts.current.children) {
      rotation.z = 0.13 * position.x + 0.04 * Math.sin(1.6 * clock.elapsedTime - 2 * position.x)
    }
  })
  return (
    <group position-z={-1}>
      <mesh position-z={-0.1}>
        <tubeGeometry args={[rope, 48, 0.005, 4]} />
        <meshBasicMaterial color="#2b1c1c" />
      </mesh>
      <group ref={shirts}>
        {laundry.map((color, index) => (
          <group key={index} position={rope.getPoint(0.5 + 0.092 * (index - 2.5))}>
            <mesh position-y={-0.16} onClick={() => onPick(color ?? '#00ff00')}>
              <planeGeometry args={[0.42, 0.42]} />
              <meshBasicMaterial map={map} transparent>
                {color && <RecolorLayer to={color} />}
              </meshBasicMaterial>
            </mesh>
          </group>
        ))}
      </group>
      <Label position={[-1.12, 0.56, 0]}>as painted</Label>
    </group>
  )
}

/** A hill under a washing line. Its children stand at y = -0.87. A click on a shirt picks its colour. */
export function Yard({ onPick, children }: { onPick: (color: string) => void; children: ReactNode }): ReactNode {
  return (
    <div style={{ color: '#2b1c1c' }}>
      <Stage flat orthographic>
        <Fit width={2.8} height={2.25} />
        <color attach="background" args={['#fbf0d9']} />
        {discs.map(([x, y, radius, color], index) => (
          <mesh key={color} position={[x, y, index - 10]}>
            <circleGeometry args={[radius, 192]} />
            <meshBasicMaterial color={color} />
          </mesh>
        ))}
        <mesh position={[0.06, -0.86, -2]} scale={[0.46, 0.055, 1]}>
          <circleGeometry args={[1, 48]} />
          <meshBasicMaterial color="#7a9c62" />
        </mesh>
        <Washing onPick={onPick} />
        {children}
      </Stage>
    </div>
  )
}
