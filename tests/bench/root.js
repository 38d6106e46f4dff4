import { createRoot, extend, flushSync } from '@react-three/fiber'
import * as THREE from 'three'
import { createRenderer } from './frames.js'

extend(THREE)

/** So small on screen that a frame's time is the CPU's. */
export const speck = new THREE.PlaneGeometry(0.01, 0.01)

/** An R3F root that renders and draws only on request, and at once. */
export async function createView() {
  const gl = createRenderer(8)
  const size = { width: 8, height: 8, top: 0, left: 0 }
  const root = await createRoot(gl.domElement).configure({
    gl,
    size,
    dpr: 1,
    frameloop: 'never',
    shadows: 'percentage',
  })
  const store = root.render(null)
  const view = {
    gl,
    render: (element) => flushSync(() => void root.render(element)),
    draw: () => store.getState().advance(store.getState().clock.elapsedTime + 1 / 60),
    count: () => store.getState().scene.children[0].children.length,
    /** R3F disposes when the page is idle. */
    settle: () => new Promise((resolve) => requestIdleCallback(resolve)),
  }
  await view.settle()
  return view
}
