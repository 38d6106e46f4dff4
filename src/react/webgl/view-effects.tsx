import { EffectComposer, type EffectComposerProps } from '@react-three/postprocessing'
import type { ReactNode } from 'react'
import { fitComposer } from '../../webgl/effect.js'
import { useComposerInView } from '../use-view.js'

/** Takes the place of `EffectComposer` inside one of drei's Views. */
export function ViewEffects(props: Omit<EffectComposerProps, 'ref' | 'enabled'>): ReactNode {
  return <EffectComposer {...props} ref={useComposerInView(fitComposer)} enabled={false} />
}
