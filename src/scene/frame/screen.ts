// What a back end does for the buffers.
import type { Camera, Material, Mesh, Object3D, RenderTarget, Texture, Vector2, Vector4, WebGLRenderer } from 'three'
import type { Method, Undos } from '../intercept.js'
import type { DrawList } from './survey.js'

/** Each of a pass's uniforms, as a function that is called at each draw. */
export type PassUniforms = Record<string, () => Texture | Vector2 | Vector4>

/** Where a render goes. */
export interface Destination {
  /** The camera that is really used: in XR, the headset's. */
  camera: Camera
  /** In the units of the viewports of an ArrayCamera's eyes, which are otherwise pixels. */
  width: number
  height: number
  /** Its pixels in the target, from the lower left corner. */
  viewport(): Vector4
  /** What would change a colour on its way to the screen, and can't be turned off for one draw. */
  toneMapping: Vector2
}

export interface Screen {
  /** Either renderer. Shared code calls only what both have. */
  readonly renderer: WebGLRenderer
  /** The renderer's own `render`, without the kit's hook. */
  readonly render: Method
  readonly Target: typeof RenderTarget
  /** Whether a viewport is measured from the top. */
  readonly isTopDown: boolean
  destination(camera: Camera): Destination
  /** Readies the renderer for draws of the kit's own. */
  borrow(): Undos
  /** A material that calls the code's `run` for each pixel, or else its `overlay`. */
  createMaterial(code: string, uniforms: PassUniforms, isOverlay: boolean): Material
  /** Clears the target, and draws the list into it. `drawn` is all that the scene would draw. */
  drawList(scene: Object3D, camera: Camera, target: RenderTarget, list: DrawList, drawn: Mesh[]): void
}
