import { useEffect, useMemo, type ReactNode, type Ref } from 'react'
import { CanvasTexture, MathUtils, SRGBColorSpace, type Group } from 'three'
import { Fox } from '../fox/Fox.js'
import type { Bones } from '../fox/rig.js'
import { between } from '../../support/Scatter.js'
import { gradient } from './parts.js'

const WOOD = '#b9763f'

/** Presents the easel with one paw. */
function present(bones: Bones, seconds: number): void {
  const swing = Math.sin(2 * seconds)
  bones.head.rotation.set(-0.08, 0.1, -0.1 + 0.03 * swing)
  bones.armR.rotation.set(0, 0.2, -0.15)
  bones.forearmR.rotation.z = -0.55 + 0.15 * swing
  bones.armL.rotation.set(0, 0, -0.75)
  bones.forearmL.rotation.set(0, -0.4, -1.4)
  bones.tail.rotation.set(0.1, -0.6 + 0.06 * swing, 0, 'YXZ')
  bones.tailMiddle.rotation.x = 0.55
  bones.tailTip.rotation.set(0.6, 0.15 * swing, 0)
}

/** A study of the view, in bands of dabs. */
function createStudy(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 200 })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const bands = gradient(
    '#549be6',
    '#9fd2ee',
    '#ffe6c4',
    '#8e92dc',
    '#6cab50',
    '#58a8e0',
    '#f2c744',
    '#79a844',
    '#4a8c3e',
  )
  MathUtils.seededRandom(2)
  context.fillStyle = '#fff8ea'
  context.fillRect(0, 0, 256, 200)
  for (let i = 0; i < 1100; i++) {
    const [x, y] = [between(20, 236), between(16, 184)]
    const down = (y - 16) / 168 + 0.05 * Math.sin(x / 30) + between(-0.04, 0.04)
    context.fillStyle = down > 0.8 && i % 4 === 0 ? '#f4381e' : bands(down).getStyle()
    context.beginPath()
    context.ellipse(x, y, 9, 4, between(-0.6, 0), 0, 2 * Math.PI)
    context.fill()
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}

function Easel(): ReactNode {
  const study = useMemo(() => createStudy(), [])
  useEffect(() => () => study.dispose(), [study])
  return (
    <group position={[0.6, 1.42, 0.3]} rotation={[-0.12, 0.3, 0]}>
      {[
        [0, 0.22],
        [0, -0.22],
        [0.5, 0],
      ].map(([back, splay]) => (
        <group key={splay} rotation={[back, 0, splay]}>
          <mesh position-y={-0.72}>
            <boxGeometry args={[0.04, 1.7, 0.03]} />
            <meshLambertMaterial color={WOOD} />
          </mesh>
        </group>
      ))}
      <mesh position={[0, -0.76, 0.05]}>
        <boxGeometry args={[0.8, 0.04, 0.1]} />
        <meshLambertMaterial color={WOOD} />
      </mesh>
      <mesh position={[0, -0.46, 0.04]}>
        <boxGeometry args={[0.72, 0.56, 0.03]} />
        <meshLambertMaterial color="#eadcc0" />
      </mesh>
      <mesh position={[0, -0.46, 0.06]}>
        <planeGeometry args={[0.72, 0.56]} />
        <meshBasicMaterial map={study} />
      </mesh>
    </group>
  )
}

/** The near subject: a fox that shows off its painting. */
export function Painter({ fox }: { fox?: Ref<Group> }): ReactNode {
  return (
    <>
      <Easel />
      <group ref={fox}>
        <Fox position={[1.6, -0.06, 0.5]} rotation-y={-0.55} scale={0.88} pose={present}>
          <meshLambertMaterial vertexColors emissive="#3c1c08" />
        </Fox>
      </group>
    </>
  )
}
