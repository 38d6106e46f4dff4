import type { RootState } from '@react-three/fiber'
import { useMemo, type ReactNode, type RefObject } from 'react'
import { SplitView, useSplitEdges } from '../support/SplitView.js'
import { copyOf, type Subject } from './files/subject.js'
import type { Look } from './look/look.js'
import { Scene } from './Scene.js'

interface ComparisonProps {
  look: Look
  subject: Subject
  playhead: RefObject<number>
  leader: () => RootState
}

/** An effect takes the whole frame, so the plain model has a canvas of its own. */
function Plain({ look, subject, ...rest }: ComparisonProps): ReactNode {
  const [, divider] = useSplitEdges()
  const twin = useMemo(() => ('scene' in subject ? { ...subject, scene: copyOf(subject, 'own') } : subject), [subject])
  return (
    <div className="playground-plain" style={{ clipPath: `inset(0 ${100 - 100 * divider}% 0 0)` }} inert>
      <Scene look={{ ...look, layers: [], effects: [], wind: [] }} subject={twin} {...rest} />
    </div>
  )
}

/** Lays the plain model over the left of the picture, up to a divider. */
export const Comparison = (props: ComparisonProps): ReactNode => (
  <SplitView labels={['plain', 'look']}>
    <Plain {...props} />
  </SplitView>
)
