import { _roots, type RootStore } from '@react-three/fiber'
import { STATE, type HasParameters, type ParameterState } from '../src/core/parameter-state.js'

const timeout = 120_000
/** In levels of 255. Two colours that are closer than this count as one. */
const leastContrast = 3
/** A thin line round a small figure changes no more of the frame than this. */
const leastShare = 0.0005

const errors: string[] = []

/** Starts collecting what is logged as an error or thrown. Returns the function that stops. */
export function watchErrors(): () => void {
  const log = console.error
  const onError = (event: ErrorEvent) => errors.push(event.message)
  errors.length = 0
  console.error = (...parts: unknown[]) => {
    errors.push(parts.map(String).join(' '))
    log(...parts)
  }
  addEventListener('error', onError)
  return () => {
    console.error = log
    removeEventListener('error', onError)
  }
}

function throwIfErrors(): void {
  if (errors.length > 0) throw new Error(`The story logged an error:\n${errors.join('\n')}`)
}

type Root = NonNullable<ReturnType<typeof _roots.get>>

/** Waits for the story's first whole frame, and stops its time there. */
export async function stopStory(element: HTMLElement): Promise<Root> {
  const deadline = performance.now() + timeout
  while (performance.now() < deadline) {
    throwIfErrors()
    const root = _roots.get(element.querySelector<HTMLCanvasElement>('canvas[data-drawn]')!)
    if (root) {
      root.store.getState().setFrameloop('never')
      return root
    }
    await new Promise(requestAnimationFrame)
  }
  throw new Error('The story drew no frame. Is its scene in a <Stage>?')
}

/** Draws a frame in which no time passes. `prepare` runs before the story's own `useFrame` callbacks, and after. */
export async function drawFrame(store: RootStore, prepare = (): void => {}): Promise<Uint8ClampedArray> {
  // WebGPURenderer updates passes and shadows once in each of the browser's frames.
  await new Promise(requestAnimationFrame)
  const { advance, clock, gl, internal } = store.getState()
  const unsubscribe = internal.subscribe({ current: prepare }, 0, store)
  prepare()
  advance(clock.elapsedTime)
  unsubscribe()
  throwIfErrors()
  const { width, height } = gl.domElement
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  copy.drawImage(gl.domElement, 0, 0)
  return copy.getImageData(0, 0, width, height).data
}

/** Whether a pixel differs between two frames. `at` is the index of its first channel. */
const differs = (a: Uint8ClampedArray, b: Uint8ClampedArray, at: number, other = at): boolean =>
  [0, 1, 2, 3].some((channel) => Math.abs(a[at + channel] - b[other + channel]) >= leastContrast)

function isCommon(frame: Uint8ClampedArray, test: (at: number) => boolean): boolean {
  let count = 0
  for (let at = 0; at < frame.length; at += 4) if (test(at)) count++
  return count > (leastShare * frame.length) / 4
}

export const isFlat = (frame: Uint8ClampedArray): boolean => !isCommon(frame, (at) => differs(frame, frame, at, 0))

interface Fiber {
  child: Fiber | null
  sibling: Fiber | null
  stateNode?: { object?: Partial<HasParameters> }
}

/** The mounted layers, materials, looks and effects, by name. React's tree has those in portals too. */
function techniquesUnder(first: Fiber | null, found = new Map<string, ParameterState[]>()): typeof found {
  for (let fiber = first; fiber; fiber = fiber.sibling) {
    const state = fiber.stateNode?.object?.[STATE]
    if (state && 'strength' in state.values) found.set(state.label, [...(found.get(state.label) ?? []), state])
    techniquesUnder(fiber.child, found)
  }
  return found
}

/** A flash or a dissolve that waits for its moment is shown in the middle of it. */
function wake(state: ParameterState): void {
  const { strength, progress } = state.values
  state.setAll({ strength: strength || 1, ...('progress' in state.values && progress === 0 && { progress: 0.5 }) })
}

/** Throws unless the story draws without an error, and each of its `subjects` changes the picture. Unset: all that it mounts. */
export async function checkStory(element: HTMLElement, subjects?: string[]): Promise<void> {
  const { store, fiber } = await stopStory(element)
  const techniques = techniquesUnder(fiber.current)
  if (!techniques.size) throw new Error('The story has no layer, look or effect.')

  const all = [...techniques.values()].flat()
  const whole = await drawFrame(store, () => all.forEach(wake))
  if (isFlat(whole)) throw new Error('The story drew a blank frame.')
  const strengths = new Map(all.map((state) => [state, state.values.strength]))
  const drawWithout = (off: ParameterState[] = []): Promise<Uint8ClampedArray> =>
    drawFrame(store, () => {
      all.forEach(wake)
      for (const [state, strength] of strengths) state.setAll({ strength: off.includes(state) ? 0 : strength })
    })

  // Scenery that changes by itself must not pass for the work of a technique.
  const again = await drawWithout()
  for (const name of subjects ?? techniques.keys()) {
    const without = await drawWithout(techniques.get(name))
    if (!isCommon(whole, (at) => differs(whole, without, at) && !differs(whole, again, at)))
      throw new Error(`The picture is the same without ${name}.`)
  }
}
