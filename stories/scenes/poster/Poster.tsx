import black from '@pmndrs/assets/fonts/inter_black.woff.js'
import medium from '@pmndrs/assets/fonts/inter_medium.woff.js'
import { Text } from '@react-three/drei'
import type { ReactNode } from 'react'
import { Fit } from '../../support/index.js'

/** How the poster sets its headline. Spread it on a `Text`. */
export const headline = {
  font: black,
  fontSize: 1.39,
  lineHeight: 0.92,
  letterSpacing: -0.04,
  color: '#fff3dc',
  anchorX: 'left',
  'position-x': -3.2,
  sdfGlyphSize: 128,
} as const

const small = { font: medium, fontSize: 0.14, letterSpacing: 0.16, color: '#22131a' }

/** A vermilion poster with rules and small print, and room for a headline. */
export function Poster({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Fit width={7.4} height={6.1} />
      <color attach="background" args={['#e2452b']} />
      {[2.2, -2.1].map((y) => (
        <mesh key={y} position-y={y}>
          <planeGeometry args={[6.4, 0.025]} />
          <meshBasicMaterial color={small.color} />
        </mesh>
      ))}
      <Text {...small} anchorX="left" position={[-3.2, 2.42, 0]}>
        A SHORT HISTORY OF INK
      </Text>
      <Text {...small} anchorX="right" position={[3.2, 2.42, 0]}>
        CHAPTER NINE
      </Text>
      {children}
    </>
  )
}
