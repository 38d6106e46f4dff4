'use client'

import { Canvas } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { useState } from 'react'
import { ColorNoiseLayer } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'

export function Stage({ effect, children }) {
  const [clicks, setClicks] = useState(0)
  const noise = useTechniqueControls('ColorNoiseLayer', { initial: { hue: 0.05, value: 0.05 } })
  return (
    <main style={{ width: 300, height: 100 }}>
      <Canvas orthographic frameloop="demand" gl={{ preserveDrawingBuffer: true }}>
        <color attach="background" args={['black']} />
        <ambientLight intensity={3} />
        <group>
          {children}
          <ColorNoiseLayer {...noise} />
        </group>
        <EffectComposer>{effect}</EffectComposer>
      </Canvas>
      <button id="counter" onClick={() => setClicks(clicks + 1)}>
        {`clicks: ${clicks}`}
      </button>
    </main>
  )
}
