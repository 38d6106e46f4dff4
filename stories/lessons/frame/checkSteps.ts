import { flushSync } from 'react-dom'
import { checkStory } from '../../../.storybook/checkStory.js'

/** A new composer takes a frame or two to join the picture. A logged error fails every try. */
const checkStep = (root: HTMLElement, spareFrames = 3): Promise<void> =>
  spareFrames > 0 ? checkStory(root).catch(() => checkStep(root, spareFrames - 1)) : checkStory(root)

/** Throws unless every step of the lesson in `root` draws a picture without an error. */
export async function checkSteps(root: HTMLElement): Promise<void> {
  await checkStory(root)
  const next = root.querySelector<HTMLButtonElement>('nav > :last-child')!
  while (next.ariaDisabled === 'false') {
    flushSync(() => next.click())
    // The canvas has a React root of its own, which commits a moment later.
    await new Promise(requestAnimationFrame)
    await checkStep(root)
  }
}
