// The kit's only reads of WebGPURenderer's internals.
import type { BatchedMesh, Material, Texture } from 'three'
import { RenderObjectRefreshType, type NodeBuilder, type Renderer } from 'three/webgpu'

/** The material for which the shadow material is standing in. */
export const castingMaterial = (renderer: Renderer): Material =>
  (renderer as unknown as { _currentSourceMaterial: Material })._currentSourceMaterial

/** Passes and shadows are drawn once per frame, and three counts frames by the browser's. This starts another. */
export function startFrame(renderer: Renderer): void {
  ;(renderer as unknown as { _nodes: { nodeFrame: { frameId: number } } })._nodes.nodeFrame.frameId++
}

interface Observer {
  hasNode: boolean
  needsRefresh(renderObject: never, frame: unknown): number
}

const observerOf = (builder: NodeBuilder): Observer => (builder as unknown as { observer: Observer }).observer

/** three skips the uniforms of a material that has no nodes of its own and seems unchanged. */
export function alwaysRefresh(builder: NodeBuilder): void {
  observerOf(builder).hasNode = true
}

/** Lets it go on skipping them, but for the draws of which `hasChanged` says otherwise. */
export function refreshWhen(builder: NodeBuilder, hasChanged: (renderObject: never) => boolean): void {
  const observer = observerOf(builder)
  const { needsRefresh } = observer
  observer.needsRefresh = (renderObject, frame) => {
    const need = needsRefresh.call(observer, renderObject, frame)
    return hasChanged(renderObject) ? RenderObjectRefreshType.FULL : need
  }
}

/** WebGPU reads an unfiltered texture without a sampler, and so without a mip bias. */
export const takesBias = (builder: NodeBuilder, texture: Texture): boolean =>
  !(builder as { isUnfilterable?(texture: Texture): boolean }).isUnfilterable?.(texture)

export function batchTextures(mesh: BatchedMesh): { matrices: Texture; colors: Texture | null } {
  const { _matricesTexture, _colorsTexture } = mesh as unknown as Record<string, Texture>
  return { matrices: _matricesTexture, colors: _colorsTexture }
}
