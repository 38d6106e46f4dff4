import { animated, useSpring } from '@react-spring/three'
import { useState, type ReactNode } from 'react'
import { ColorNoiseLayer, RennetLayer, rennetPresets, SphereMask } from 'rennet'
import { Object3D } from 'three'

const AnimatedSphere = animated(SphereMask)

export function Tarnishing({ color, children }: { color?: string; children: ReactNode }) {
  const [pointer] = useState(() => new Object3D())
  const [{ radius }] = useSpring(() => ({ radius: 0, config: { tension: 90 } }))
  const spot = <AnimatedSphere center={pointer} radius={radius} softness={0.6} />
  return (
    <group
      onPointerMove={(event) => {
        event.stopPropagation()
        pointer.position.copy(event.point)
        radius.start(0.8)
      }}
      onPointerLeave={() => radius.start(0)}
    >
      {children}
      <ColorNoiseLayer space="model" cells={20} hue={0} value={0.6}>
        {spot}
      </ColorNoiseLayer>
      <RennetLayer {...rennetPresets.oxide} center={color}>
        {spot}
      </RennetLayer>
    </group>
  )
}
