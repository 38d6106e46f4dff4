import { act, createRoot, extend } from '@react-three/fiber'
import * as THREE from 'three'
import { afterAll, afterEach } from 'vitest'
import { createRenderer, flatCamera, programIdsOf, readCanvas, SIZE } from './gl.js'
import { keepPrograms } from './renderer.js'

extend(THREE)

const lights = (
  <>
    <ambientLight intensity={1.5} />
    <directionalLight intensity={1.5} position={[1, 2, 3]} />
  </>
)

/**
 * One R3F root for a file's tests, emptied after each. Frames are drawn only on request.
 * R3F disposes of what it unmounts. `keepsPrograms` saves the next test from compiling that again.
 */
export function testRoot({ createCamera = flatCamera, keepsPrograms = false } = {}) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true
  afterAll(() => void (globalThis.IS_REACT_ACT_ENVIRONMENT = false))
  const gl = createRenderer()
  const root = createRoot(gl.domElement)
  const size = { width: SIZE, height: SIZE, top: 0, left: 0 }
  const newCamera = () => Object.assign(createCamera(), { manual: true })
  const ready = root.configure({
    gl,
    camera: newCamera(),
    size,
    dpr: 1,
    frameloop: 'never',
    flat: true,
    shadows: 'percentage',
  })
  let store

  const view = {
    gl,
    get store() {
      return store
    },
    get state() {
      return store.getState()
    },
    async render(element) {
      await ready
      await act(
        async () =>
          void (store = root.render(
            <>
              {lights}
              {element}
            </>,
          )),
      )
    },
    /** Advances by `seconds` and returns the canvas. */
    frame(seconds = 0) {
      view.state.advance(view.state.clock.elapsedTime + seconds)
      if (keepsPrograms) keepPrograms(gl)
      return readCanvas(gl)
    },
    async show(element) {
      await view.render(element)
      return view.frame()
    },
    /** Shows an element that shares nothing with the last one. */
    async showAfresh(element) {
      await view.render(null)
      return view.show(element)
    },
    /** How many frames are drawn in the next `count` that the browser offers. */
    async framesDrawnIn(count) {
      let drawn = 0
      const stop = view.state.internal.subscribe({ current: () => drawn++ }, 0, store)
      for (let index = 0; index < count; index++) await new Promise(requestAnimationFrame)
      stop()
      return drawn
    },
    resources: () => ({ programs: programIdsOf(gl).length, textures: gl.info.memory.textures }),
    programIds: () => programIdsOf(gl),
  }

  afterEach(async () => {
    await view.render(null)
    await act(async () => {
      view.state.setFrameloop('never')
      // A frame that was asked for earlier would still be drawn, at the browser's time.
      view.state.internal.frames = 0
      view.state.set({ camera: newCamera() })
      view.state.setDpr(1)
      view.state.setSize(SIZE, SIZE)
    })
  })
  return view
}
