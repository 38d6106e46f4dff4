import { readFileSync } from 'node:fs'
import { expect, vi } from 'vitest'
import { changedShare } from '../support/pictures.js'
import { decode } from '../support/site.js'

export const patiently = { timeout: 60_000 }

export const fragmentOf = (look) => `#look=1.${Buffer.from(JSON.stringify(look)).toString('base64url')}`

/** What the user sees of a page's canvas, without the message that may lie over it. */
export async function photograph(page, canvas) {
  const clip = await canvas.boundingBox()
  return decode(page, await page.screenshot({ clip, style: '[role=alert], [role=status] { opacity: 0 }' }))
}

/** Works the Playground as a user does, inside Storybook's own page. */
export function drive(page) {
  const frame = page.frameLocator('#storybook-preview-iframe')
  const button = (name) => frame.getByRole('button', { name, exact: true })
  const picture = () => photograph(page, frame.locator('canvas[data-drawn]'))
  const loaded = () => frame.getByText(/^Opening/).waitFor({ state: 'hidden' })

  /** Waits until the picture passes a test, and returns it. */
  async function pictureThat(passes) {
    let latest
    await expect.poll(async () => passes((latest = await picture())), patiently).toBe(true)
    return latest
  }

  /** Two frames on, an on-demand canvas has drawn what it was asked to. */
  async function settled() {
    await loaded()
    const nextFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    let before
    for (;;) {
      await frame.locator('canvas[data-drawn]').evaluate(nextFrames)
      const now = await picture()
      if (before && changedShare(before, now) === 0) return now
      before = now
    }
  }

  return {
    frame,
    button,
    picture,
    settled,
    changedFrom: async (before) => (await pictureThat((now) => changedShare(before, now) > 0.01)) && settled(),
    returnsTo: (before) => pictureThat((now) => changedShare(before, now) === 0),
    steps: () => frame.getByTitle(/^Tune /).allTextContents(),

    /** Pastes a fragment in the address bar. The Playground takes it out again. */
    async follow(fragment) {
      await page.evaluate((hash) => void (location.hash = hash), fragment)
      await page.waitForFunction(() => !location.hash)
      await loaded()
    },

    async drop(...files) {
      const encoded = files.map(({ bytes, ...file }) => ({ ...file, base64: Buffer.from(bytes).toString('base64') }))
      await frame.locator('canvas').evaluate((canvas, files) => {
        const dataTransfer = new DataTransfer()
        for (const { name, type, base64, padding = 0 } of files) {
          const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
          dataTransfer.items.add(new File([bytes, new Uint8Array(padding)], name, { type }))
        }
        canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      }, encoded)
    },

    async copy(name) {
      await page.evaluate(() => navigator.clipboard.writeText(''))
      await button(name).click()
      const read = () => page.evaluate(() => navigator.clipboard.readText())
      return vi.waitUntil(read, patiently)
    },

    async save(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()])
      return readFileSync(await download.path())
    },
  }
}
