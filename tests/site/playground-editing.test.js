import { beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { expectSame, pixelsOf, shareOf } from '../support/pictures.js'
import { visitSite } from '../support/site.js'
import { fragmentOf, openPlayground, looseFiles, patiently, sunny } from './playground-driver.js'

vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 })

const site = visitSite({ width: 1100, height: 620 })
const mouse = { ...sunny, model: 'mouse' }
const lime = ['TintLayer', { color: '#00ff00', glow: 1 }]
const limeShare = (picture) => shareOf(picture, ([r, g, b]) => g > 0.8 && r + b < 0.5)

let playground, frame
beforeAll(async () => {
  playground = await openPlayground(site, sunny)
  frame = playground.frame
})

async function show(look) {
  await playground.follow(fragmentOf(look))
  return playground.settled()
}

test('a click aims a layer at a part, and undo and redo follow, through a link too', async () => {
  const whole = await show({ ...mouse, layers: [lime] })
  await playground.click(0, -0.12)
  await frame.getByRole('status').getByText('Not here').click()
  const aimed = await playground.changedFrom(whole)
  expect(limeShare(aimed)).toBeLessThan(limeShare(whole) - 0.01)
  expect(await frame.locator('input[id$=".except"]').inputValue()).toBe('Body')

  await show(sunny)
  await playground.button('Undo').click()
  await playground.returnsTo(aimed)
  await site.page.keyboard.press('Control+z')
  await playground.returnsTo(whole)
  expect(await frame.locator('input[id$=".except"]').inputValue()).toBe('')
  await site.page.keyboard.press('Control+Shift+z')
  await playground.returnsTo(aimed)
})

test('a drag of a slider is one step to undo, and so is Start over', async () => {
  const before = await show({ ...sunny, layers: [['TintLayer', { color: '#00ff00' }]] })
  const strength = frame.locator('input[id$=".strength"]')
  await strength.scrollIntoViewIfNeeded()
  const field = await strength.boundingBox()
  await site.page.mouse.move(field.x - 30, field.y + 12)
  await site.page.mouse.down()
  await site.page.mouse.move(field.x - 80, field.y + 12, { steps: 4 })
  await site.page.mouse.up()
  const tuned = await playground.changedFrom(before)
  const resume = await playground.stopDrawing()
  await playground.button('Start over').click()
  await expect.poll(playground.steps, patiently).toContain('Iridescent')
  await playground.button('Undo').click()
  await expect.poll(playground.steps, patiently).toEqual(['Tint'])
  await resume()
  await playground.returnsTo(tuned)
  await playground.button('Undo').click()
  await playground.returnsTo(before)
})

test.for(['world', 'model', 'screen'])("a sphere's handle drags it, in %s space", async (space) => {
  const radius = space === 'world' ? 0.4 : 0.13
  await show({ ...sunny, layers: [[...lime, { masks: [['SphereMask', { radius, space, softness: 0 }]] }]] })
  await playground.drop(...looseFiles())
  await expect.poll(async () => (await playground.present()).model, patiently).toBe(null)
  await playground.button('Sphere mask').click()
  const { x, y, width, height } = await frame.locator('canvas').boundingBox()
  await playground.button('Move the center').hover()
  await site.page.mouse.down()
  await site.page.mouse.move(x + width / 2 + 50, y + height / 2 + 60)
  await site.page.mouse.up()

  const picture = await playground.settled()
  const lit = pixelsOf(picture).flatMap(([r, g], at) => (g > 0.8 && r < 0.3 && at > picture.data.length / 8 ? at : []))
  const mean = (of) => lit.reduce((sum, at) => sum + of(at), 0) / lit.length
  expect(Math.abs(mean((at) => at % picture.width) - width / 2 - 50)).toBeLessThan(3)
  expect(Math.abs(mean((at) => Math.floor(at / picture.width)) - height / 2 - 60)).toBeLessThan(6)
})

test('a colour is picked unlit, from a compressed texture too, and a reload keeps the files', async () => {
  const knot = await show({ ...sunny, layers: [['TintLayer', { strength: 0.3 }]] })
  await playground.drop(...looseFiles())
  const before = await playground.changedFrom(knot)
  await playground.button('Pick color from the model').click()
  await playground.click(0, 0.2)
  const picked = await playground.changedFrom(before)
  expect((await playground.present()).look.layers[0].props.color).toMatch(/^#c[b-d]0[01]0[01]$/)
  await site.page.reload()
  await playground.returnsTo(picked)
})

test('a clip plays, scrubs and is in the link', async () => {
  const rest = await show(mouse)
  await frame.getByLabel('Clip').selectOption('Strike')
  await frame.getByLabel('Time', { exact: true }).fill('0.2')
  const posed = await playground.changedFrom(rest)
  const look = await playground.present()
  expect(look.clip).toEqual({ name: 'Strike', time: 0.2 })
  await frame.getByLabel('Clip').selectOption('Rest pose')
  await playground.returnsTo(rest)
  expectSame(await show(look), posed)
  await playground.button('Play').click()
  await expect.poll(() => frame.getByLabel('Time', { exact: true }).inputValue(), patiently).not.toBe('0.2')
  await show(sunny)
})

test('typed GLSL compiles, and broken code is marked at its line and leaves the picture', async () => {
  const plain = await show(sunny)
  await playground.add('layer', 'Your own, in GLSL')
  const code = frame.getByRole('textbox', { name: /^Code of/ })
  const output = () => expect.poll(() => frame.locator('output').textContent(), patiently)
  await code.fill('surface.albedo = vec3(0.0);\nsurface.emission = vec3(0.0, 1.0, 0.0);')
  await expect.poll(async () => limeShare(await playground.picture()), patiently).toBeGreaterThan(0.05)
  const good = await playground.changedFrom(plain)

  for (const [line, cause] of [
    ['float x = nope;', "'nope'"],
    ['surface.albedo = $missing;', '$missing'],
    ['surface.light = vec3(1.0);', 'surface.light'],
  ]) {
    await code.fill(`surface.albedo = $ink;\n\n${line}`)
    await output().toContain(cause)
    await output().toContain('color, line 3')
    expect(
      await frame
        .locator('.cm-lintRange-error')
        .allTextContents()
        .then((parts) => parts.join('')),
    ).toBe(line)
  }
  expectSame(await playground.settled(), good)
  expectSame(await show(await playground.present()), good)

  await playground.button('parameters').click()
  await code.fill('name: "Mine"\nsize: param.number(alert(1))')
  await output().toContain('parameters, line 2')
  await code.fill('name: "Mine"\nsize: param.number(3, 0, 9)')
  await expect.poll(() => frame.locator('input[id$="MineLayer.size"]').inputValue(), patiently).toBe('3')
})

test.for([
  ['normal', 'surface.worldNormal = vec3(0.0, -1.0, 0.0);'],
  ['shadow', 'surface.shadow = 0.0;'],
])('the %s tab changes the lighting, and its link brings that back', async ([stage, line]) => {
  const plain = await show(sunny)
  await playground.add('layer', 'Your own, in GLSL')
  const striped = await playground.changedFrom(plain)
  await playground.button(stage).click()
  await frame.getByRole('textbox', { name: `Code of ${stage}` }).fill(line)
  const shaded = await playground.changedFrom(striped)
  const look = await playground.present()
  await show(sunny)
  expectSame(await show(look), shaded)
})

test.for(['#262a36', '#f4ead2'])('an effect leaves the background %s alone', async (background) => {
  const [without] = pixelsOf(await show({ ...sunny, background }))
  const [corner] = pixelsOf(await show({ ...sunny, background, effects: [['DissolveEffect', { speed: 0 }]] }))
  corner.forEach((part, channel) => expect(Math.abs(part - without[channel])).toBeLessThan(1.5 / 255))
})

test('every look on the shelf has a link that brings it back', async () => {
  await show(sunny)
  await playground.stopDrawing()
  const buttons = await frame.getByLabel('Looks').getByRole('button').all()
  expect(buttons).toHaveLength(9)
  for (const button of buttons) {
    await button.click()
    const [link, code] = [await playground.copy('Copy link'), await playground.copy('Copy full JSX')]
    await playground.follow(new URL(link).hash)
    expect(await playground.copy('Copy full JSX')).toBe(code)
    expect(await playground.copy('Copy <Look>')).toContain(`{looks.${await button.textContent()}}`)
  }
  await playground.follow(fragmentOf(sunny))
})

test('on a phone, the picture stays in view while one tunes it', async () => {
  const page = await site.open(site.url, { width: 390, height: 700 })
  onTestFinished(() => page.close())
  const phone = await openPlayground(site, { ...sunny, layers: [lime] }, page)
  const before = await phone.picture()
  await phone.frame.locator('input[id$=".except"]').scrollIntoViewIfNeeded()
  expect(await phone.frame.locator('.playground').evaluate((element) => element.scrollTop)).toBeGreaterThan(100)
  expectSame(await phone.picture(), before)

  await phone.add('layer', 'Your own, in GLSL')
  const code = phone.frame.getByRole('textbox', { name: /^Code of/ })
  const stage = await phone.frame.locator('canvas').boundingBox()
  await expect.poll(async () => (await code.boundingBox()).y, patiently).toBeGreaterThan(stage.y + stage.height)
  expect((await code.boundingBox()).y).toBeLessThan(600)
  for (const name of ['parameters', 'Remove Stripes']) {
    const { width, height } = await phone.button(name).boundingBox()
    expect(Math.min(width, height), name).toBeGreaterThanOrEqual(40)
  }
})
