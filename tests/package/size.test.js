import { expect, test } from 'vitest'
import { bundle, bundledSize } from '../support/size.js'

test('RennetMaterial alone is at most 16.5 kB', async () => {
  expect(await bundledSize('{ RennetMaterial }')).toBeLessThanOrEqual(16_500)
})

test.each(['index', 'effects', 'leva', 'vanilla', 'vanilla-effects'])(
  '%s imports nothing made for WebGPU',
  async (entry) => {
    expect(await bundle('*', entry)).not.toMatch(/from ?["'`]three\/(webgpu|tsl)/)
  },
)

test.each(['webgpu', 'webgpu-effects', 'vanilla-webgpu', 'vanilla-webgpu-effects'])(
  '%s needs no postprocessing',
  async (entry) => {
    const code = await bundle('*', entry)
    expect(code).toMatch(/from ?["'`]three\/tsl/)
    expect(code).not.toMatch(/from ?["'`](@react-three\/)?postprocessing/)
  },
)
