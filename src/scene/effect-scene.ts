// What effects change about the composer's own draw of the scene.
import type { Material, Object3D, Sprite, WebGLRenderer } from 'three'
import { EFFECT, isShowing, type AnyEffect } from '../core/effect-state.js'
import { override, undoAfter, type Undo } from './intercept.js'

/** Less than this is the empty part of a sprite's picture. */
const LEAST_ALPHA = 0.004

export const changesScene = (effect: AnyEffect): boolean =>
  !!(effect[EFFECT].technique.readsDepth || effect[EFFECT].drawSmall) && isShowing(effect)

/** A sprite writes depth all over its square, which an effect that reads depth would show. */
function trimSprites(scene: Object3D): Undo {
  const trimmed: Material[] = []
  scene.traverseVisible((object) => {
    const { isSprite, material } = object as Sprite
    if (!isSprite || !material.transparent || !material.depthWrite || material.alphaTest) return
    material.alphaTest = LEAST_ALPHA
    trimmed.push(material)
  })
  return () => trimmed.forEach((material) => (material.alphaTest = 0))
}

/** Runs a composer's pass, whose first call to `render` draws the scene as these effects need it. */
export function drawSceneFor(effects: AnyEffect[], renderer: WebGLRenderer, runPass: () => void): void {
  const states = effects.map((effect) => effect[EFFECT])
  const { drawSmall, frame } = states.find((state) => state.drawSmall) ?? {}
  const intercept: WebGLRenderer['render'] = (scene, camera) => {
    undo()
    const untrim = states.some(({ technique }) => technique.readsDepth) && trimSprites(scene)
    undoAfter([untrim], () => (drawSmall ? drawSmall(renderer, scene, camera) : renderer.render(scene, camera)))
    for (const state of states) if (state.drawSmall) state.frame.grid.copy(frame!.grid)
  }
  const undo = override(renderer, { render: intercept })
  try {
    runPass()
  } finally {
    if (renderer.render === intercept) undo()
  }
}
