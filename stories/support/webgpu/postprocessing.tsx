// What the stories use of @react-three/postprocessing, made of three's nodes.
import { useThree } from '@react-three/fiber'
import { ToneMappingMode } from 'postprocessing'
import { useCallback, useLayoutEffect, type ReactNode } from 'react'
import {
  EffectComposer as Composer,
  NodeEffect,
  type EffectComposerProps,
  type NodeEffectProps,
} from 'rennet/webgpu/effects'
import { ACESFilmicToneMapping, NeutralToneMapping, NoToneMapping } from 'three'
import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { fxaa } from 'three/addons/tsl/display/FXAANode.js'
import { smaa } from 'three/addons/tsl/display/SMAANode.js'
import { toneMapping, vec4 } from 'three/tsl'

type Create = NodeEffectProps['create']

/** Like postprocessing's, it leaves tone mapping to an effect. */
export function EffectComposer(props: EffectComposerProps): ReactNode {
  const gl = useThree((state) => state.gl)
  useLayoutEffect(() => void (gl.toneMapping = NoToneMapping))
  return <Composer {...props} />
}

export const EffectGroup = ({ children }: { children: ReactNode }): ReactNode => children

/** three's bloom sums its blur levels, where postprocessing's averages them. */
const BLOOM_GAIN = 0.3

export function Bloom({ intensity = 1, luminanceThreshold = 1 }): ReactNode {
  const create = useCallback<Create>(
    (input) => input.add(vec4(bloom(input, BLOOM_GAIN * intensity, 0.4, luminanceThreshold).rgb, 0)),
    [intensity, luminanceThreshold],
  )
  return <NodeEffect create={create} />
}

export function ToneMapping({ mode }: { mode: ToneMappingMode }): ReactNode {
  const curve = mode === ToneMappingMode.NEUTRAL ? NeutralToneMapping : ACESFilmicToneMapping
  return <NodeEffect create={useCallback<Create>((input) => toneMapping(curve, 1, input), [curve])} />
}

export const FXAA = (): ReactNode => <NodeEffect create={fxaa} />
export const SMAA = (): ReactNode => <NodeEffect create={smaa} />
