import { EventDispatcher, Vector2, Vector4, type Camera, type Object3D, type Texture, type WebGLRenderer } from 'three'
import type { EffectTechnique } from './effect-code.js'
import type { Frame } from './effect-definition.js'
import { STATE, type HasParameters } from './parameter-state.js'

export const EFFECT = /* @__PURE__ */ Symbol('effect')

/** Draws the scene small, and enlarges it into the renderer's target. */
export type DrawSmall = (renderer: WebGLRenderer, scene: Object3D, camera: Camera) => void

/** What React and the composers need of an effect, for either renderer. */
export interface EffectState {
  technique: EffectTechnique
  frame: Frame
  /** False under React, whose ticker runs the clock, since only the ticker knows when the canvas slept. */
  runsOwnClock: boolean
  /** For a definition with `texels`. */
  drawSmall?: DrawSmall | undefined
  /** Frees the effect's GPU resources. Its next draw makes them again. */
  free(): void
}

export type AnyEffect = HasParameters & { readonly [EFFECT]: EffectState }

export function createEffectState(
  technique: EffectTechnique,
  camera: Camera | undefined,
  exclusion: { target: { texture: Texture }; dispose(): void },
): EffectState {
  const lifetime = new EventDispatcher<{ dispose: object }>()
  lifetime.addEventListener('dispose', () => exclusion.dispose())
  const frame = { camera, lifetime, size: new Vector2(1, 1), grid: new Vector4(), excluded: exclusion.target.texture }
  return {
    technique,
    frame: frame as unknown as Frame,
    runsOwnClock: true,
    free: () => lifetime.dispatchEvent({ type: 'dispose' }),
  }
}

/** Whether an effect changes the frame at its present props. */
export function isShowing(effect: AnyEffect): boolean {
  const [{ frame, technique }, { strength, view }] = [effect[EFFECT], effect[STATE].values]
  return !frame.isHidden && (view === 'mask' || ((strength as number) > 0 && !technique.isNoOp?.(effect as never)))
}
