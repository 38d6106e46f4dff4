// The backgrounds of a scene's looks, which replace each other as the looks do.
import { Color, type Scene } from 'three'
import type { Undo } from '../scene/intercept.js'

/** A look's colour, if it has one, and its strength. */
type Source = () => [color: Color | undefined, strength: number]

/** Makes a colour reach the screen as it is, where the renderer wouldn't. */
export type Painter = (scene: Scene, color: Color) => Undo

interface Backdrop {
  sources: Source[]
  color: Color
  /** Set while the colour is the scene's background. */
  restore?: Undo
  /** The scene's own background, which comes back when no look shows one. */
  under?: Scene['background']
}

const backdrops = /* @__PURE__ */ new WeakMap<Scene, Backdrop>()

/** Adds a source. Returns the function to call after it changes, and the undo. */
export function showBackground(scene: Scene, source: Source, paint?: Painter): [update: () => void, undo: Undo] {
  if (!backdrops.has(scene)) backdrops.set(scene, { sources: [], color: new Color() })
  const backdrop = backdrops.get(scene)!
  const { sources, color } = backdrop

  function update(): void {
    if (scene.background !== color) backdrop.under = scene.background
    const shown = sources.map((each) => each()).filter(([own, strength]) => own && strength > 0)
    if (!shown.length) {
      backdrop.restore = void backdrop.restore?.()
      scene.background = backdrop.under!
      return
    }
    color.copy(backdrop.under instanceof Color ? backdrop.under : shown[0][0]!)
    for (const [own, strength] of shown) color.lerp(own!, Math.min(strength, 1))
    scene.background = color
    backdrop.restore ??= paint?.(scene, color)
  }

  sources.push(source)
  update()
  return [update, () => (sources.includes(source) && sources.splice(sources.indexOf(source), 1), update())]
}
