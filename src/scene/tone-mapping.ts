import { Vector2 } from 'three'
import type { Draw } from '../core/draw.js'

const mapping = /* @__PURE__ */ new Vector2()

/** A frame may pass through a target of three's own on its way. */
export function drawsToScreen(renderer: Draw['renderer']): boolean {
  const target = renderer.getRenderTarget() as { isXRRenderTarget?: boolean; isPostProcessingRenderTarget?: boolean }
  return !target || !!(target.isXRRenderTarget || target.isPostProcessingRenderTarget)
}

/** The tone mapping and the exposure that the renderer is sure to apply to a draw. What a composer does isn't known. */
export function toneMappingOf(renderer: Draw['renderer'], isToneMapped: boolean): Vector2 {
  // WebGPURenderer maps the whole frame, whatever a material says.
  const isMapped = drawsToScreen(renderer) && (isToneMapped || 'isWebGPURenderer' in renderer)
  return mapping.set(isMapped ? renderer.toneMapping : 0, renderer.toneMappingExposure)
}
