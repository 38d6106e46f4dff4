import type { Camera, Color, EventDispatcher, Material, Mesh, Texture, WebGLRenderer } from 'three'

/** What a layer's `uniforms` may read. In a shadow, these are still the scene's camera and the mesh's own material. */
export interface Draw {
  material: Material & { map?: Texture | null; color?: Color }
  camera: Camera
  /** Whether the material is a shader of someone's own, or that of a line or of points. Layers get only its output. */
  isCustom: boolean
  /** Whether the target has several samples per pixel. Only a layer that moves or cuts can rely on it. */
  multisampled: boolean
  /** Whether the scene's background is a colour whose tones the renderer maps, as WebGPURenderer does. */
  mapsBackground?: boolean
  /** All the layers that draw the material, in order. */
  layers: readonly object[]
  /** Those that are on the material itself. The others come from the objects above the mesh. */
  ownLayers: readonly object[]
  /** Sends `dispose` when these layers stop drawing this material. */
  lifetime: Pick<EventDispatcher<{ dispose: object }>, 'addEventListener' | 'removeEventListener'>
  /** @internal */
  renderer: Pick<WebGLRenderer, 'toneMapping' | 'toneMappingExposure' | 'getRenderTarget'>
}

/** What `meshUniforms` may read. */
export interface MeshDraw extends Draw {
  mesh: Mesh
  /** @internal The layer whose uniforms, or whose masks', are being read. */
  layer: object
  /** @internal The same for all draws of one call to `render`, during which the scene stands still. */
  pass: number
}

let passes = 0
const lastPasses = /* @__PURE__ */ new WeakMap<object, { call?: number; pass?: number }>()

/** The number of the latest pass, for work outside a draw. */
export const currentPass = (): number => passes

/** A number that no pass has had. */
export const nextPass = (): number => ++passes

/** A number for one call to `render`, given the renderer's own count of them. */
export function passOf(renderer: object, call: number): number {
  let last = lastPasses.get(renderer)
  if (!last) lastPasses.set(renderer, (last = {}))
  if (last.call !== call) last.pass = ++passes
  last.call = call
  return last.pass!
}
