import type { Camera, Mesh, WebGLRenderer } from 'three'
import { passOf } from '../layer.js'
import type { Binding } from '../stack.js'

const antialiased = /* @__PURE__ */ new WeakMap<WebGLRenderer, boolean>()

/** Tells a binding's uniforms which draw comes next. */
export function startDraw({ draw, plan }: Binding, renderer: WebGLRenderer, camera: Camera, mesh: Mesh): void {
  // three uploads a material's uniforms again only after a change of program.
  if (plan.perMesh && draw.mesh && draw.mesh !== mesh) renderer.state.useProgram(null as never)
  if (!antialiased.has(renderer)) antialiased.set(renderer, !!renderer.getContextAttributes()?.antialias)
  const target = renderer.getRenderTarget()
  draw.multisampled = target ? target.samples > 0 : antialiased.get(renderer)!
  draw.pass = passOf(renderer, renderer.info.render.frame)
  draw.camera = camera
  draw.mesh = mesh
}
