import { flushSync } from 'react-dom'
import { drawFrame, isFlat, stopStory } from '../../../.storybook/checkStory.js'

/** A new composer takes a frame or two to join the picture. */
const MOST_FRAMES = 5

/** Throws unless every step of the lesson in `element` draws a picture of its own, without an error. */
export async function checkSteps(element: HTMLElement): Promise<void> {
  const { store } = await stopStory(element)
  const next = element.querySelector<HTMLButtonElement>('nav > :last-child')!
  let last: Uint8ClampedArray | undefined

  async function drawStep(): Promise<Uint8ClampedArray> {
    for (let count = 0; count < MOST_FRAMES; count++) {
      const frame = await drawFrame(store)
      if (!isFlat(frame) && frame.some((value, at) => value !== last?.[at])) return frame
    }
    throw new Error(`"${element.querySelector('figure')!.ariaLabel}" is blank, or the same as the step before it.`)
  }

  for (last = await drawStep(); next.ariaDisabled === 'false'; last = await drawStep()) flushSync(() => next.click())
}
