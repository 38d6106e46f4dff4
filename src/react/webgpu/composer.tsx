import { useFrame, useThree } from '@react-three/fiber'
import { createContext, useImperativeHandle, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import type { Group, ToneMapping } from 'three'
import { pass } from 'three/tsl'
import { RenderPipeline, type PassNode, type Renderer } from 'three/webgpu'
import { EFFECT } from '../../core/effect-state.js'
import { ignoringDepth, startFrame } from '../../webgpu/internals.js'
import { checkRenderer } from '../../core/wrong-renderer.js'
import { useComposer, type Composer } from '../create-effect.js'
import { instanceOf, rendererOf, type Instance } from '../fiber.js'
import { isSame } from '../props.js'
import { useComposerInView } from '../use-view.js'
import { chain, type CreateNode, type Link } from './chain.js'

export const ComposerContext = /* @__PURE__ */ createContext<Composer & { scenePass: PassNode }>(undefined as never)

export interface EffectComposerProps {
  children?: ReactNode
  /** Samples per pixel of the scene. Unset: the renderer's. */
  multisampling?: number
  /** `false` draws the scene without the effects. */
  enabled?: boolean
  /** Its `render` draws the scene through the effects, also while the composer isn't `enabled`. */
  ref?: Ref<{ render(): void }>
}

const linksUnder = ({ children }: Instance): Link[] =>
  children.flatMap((child) => (EFFECT in child.object || 'create' in child.object ? child.object : linksUnder(child)))

const AFTER_OTHER_CALLBACKS = 1

/** Draws the scene through its children, in JSX order. The renderer's tone mapping comes last, or before an effect that asks. */
export function EffectComposer({ children, multisampling, enabled = true, ref }: EffectComposerProps): ReactNode {
  const { scene, camera, invalidate } = useThree()
  const renderer = useThree(rendererOf) as Renderer
  checkRenderer(renderer, 'EffectComposer', true)
  const group = useRef<Group>(null)
  const [pipeline] = useState(() => ignoringDepth(new RenderPipeline(renderer)))
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a pass takes another camera as it is
  const scenePass = useMemo(() => pass(scene, camera, { samples: multisampling }), [scene, multisampling])
  const built = useRef<{ links: Link[]; toneMapping: ToneMapping; dispose(): void }>(undefined)

  useLayoutEffect(() => {
    scenePass.camera = camera
    invalidate()
  })

  /** Runs before each frame: a child may reorder its own effects without this component rendering. */
  function followChildren(): void {
    const links = linksUnder(instanceOf(group.current!)!)
    const { toneMapping } = renderer
    if (built.current?.toneMapping === toneMapping && isSame(links, built.current.links)) return
    built.current?.dispose()
    pipeline.dispose()
    const [outputNode, dispose, outputColorTransform] = chain(scenePass, links, toneMapping)
    Object.assign(pipeline, { outputNode, outputColorTransform, needsUpdate: true })
    built.current = { links, toneMapping, dispose }
  }

  useLayoutEffect(
    () => () => {
      built.current?.dispose()
      built.current = undefined
      pipeline.dispose()
      scenePass.dispose()
    },
    [pipeline, scenePass],
  )

  function render(): void {
    followChildren()
    startFrame(renderer)
    pipeline.render()
  }

  useFrame(() => void (enabled && render()), enabled ? AFTER_OTHER_CALLBACKS : 0)
  useImperativeHandle(ref, () => ({ render }))

  const context = useMemo(() => ({ camera, scenePass, requestRebuild: invalidate }), [camera, scenePass, invalidate])
  return (
    <ComposerContext value={context}>
      <group ref={group}>{children}</group>
    </ComposerContext>
  )
}

/** Takes the place of `EffectComposer` inside one of drei's Views. */
export function ViewEffects(props: Omit<EffectComposerProps, 'ref' | 'enabled'>): ReactNode {
  return <EffectComposer {...props} ref={useComposerInView()} enabled={false} />
}

export interface NodeEffectProps {
  /** Returns the node for this step. A new function builds the pipeline again, so keep it stable. */
  create: CreateNode
}

/** Puts any node among a composer's effects, such as three's `bloom`. */
export function NodeEffect({ create }: NodeEffectProps): ReactNode {
  useComposer('NodeEffect', ComposerContext, true)
  const link = useMemo(() => ({ create }), [create])
  return <primitive object={link} />
}
