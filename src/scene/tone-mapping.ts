import { Vector2 } from 'three'
import type { Draw } from '../core/draw.js'

const mapping = /* @__PURE__ */ new Vector2()

/** The tone mapping and the exposure that the renderer is sure to apply to a draw. What a composer does isn't known. */
export function toneMappingOf(renderer: Draw['renderer'], isToneMapped: boolean): Vector2 {
  const target = renderer.getRenderTarget() as { isXRRenderTarget?: boolean; isPostProcessingRenderTarget?: boolean }
  const isOnScreen = !target || target.isXRRenderTarget || target.isPostProcessingRenderTarget
  // WebGPURenderer maps the whole frame, whatever a material says.
  const isMapped = isOnScreen && (isToneMapped || 'isWebGPURenderer' in renderer)
  return mapping.set(isMapped ? renderer.toneMapping : 0, renderer.toneMappingExposure)
}
