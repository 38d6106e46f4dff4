// Runs before each test file. The files share a page, so that it loads three and the kit once, but no renderer.
import { afterAll } from 'vitest'
import { forgetSharedRenderer } from './gl.js'
import { prepareRenderers, releaseRenderers } from './renderer.js'

await prepareRenderers()

afterAll(() => {
  forgetSharedRenderer()
  releaseRenderers()
})
