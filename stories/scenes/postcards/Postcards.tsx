import { View } from '@react-three/drei'
import { useRef, type ReactNode, type RefObject } from 'react'
import { ViewEffects } from 'rennet/effects'
import type { Group } from 'three'
import { Stage } from '../../support/index.js'
import { Hilltop } from './Hilltop.js'
import './postcards.css'

interface PostcardProps {
  name: string
  bearing: number
  children: (fox: RefObject<Group | null>) => ReactNode
}

/** A View with its own scene and composer. Its child makes the effects. */
export function Postcard({ name, bearing, children }: PostcardProps): ReactNode {
  const fox = useRef<Group>(null)
  return (
    <figure>
      <View>
        <Hilltop fox={fox} bearing={bearing} />
        <ViewEffects>{children(fox)}</ViewEffects>
      </View>
      <figcaption>{name}</figcaption>
    </figure>
  )
}

/** A row of `Postcard`s, under the one canvas that draws them all. */
export function Postcards({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="postcards">
      {children}
      <Stage flat gl={{ antialias: false }}>
        <View.Port />
      </Stage>
    </div>
  )
}
