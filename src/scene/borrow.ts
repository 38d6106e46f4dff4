import { Color, type WebGLRenderer } from 'three'
import { assign, type Undos } from './intercept.js'

/** Readies either renderer for the kit's own targets, which start clear. The undos restore its target too. */
export function borrowRenderer(renderer: WebGLRenderer): Undos {
  const target = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const
  const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()]
  renderer.setClearColor(0, 0)
  return [
    () => renderer.setClearColor(color, alpha),
    () => renderer.setRenderTarget(...target),
    assign(renderer, { autoClear: true, autoClearColor: true, autoClearDepth: true }),
  ]
}
