import { afterEach, beforeEach, expect, vi } from 'vitest'

/** Notices from other libraries that say nothing about the kit. */
const noise = /Clock: This module has been deprecated|KHR_parallel_shader_compile|Context (Lost|Restored)/
let messages = []

/** The warnings and errors since the last call. Any that a test leaves unread fail it. */
export const takeMessages = () => messages.splice(0)

export function failOnConsoleMessages() {
  beforeEach(() => {
    messages = []
    for (const level of ['warn', 'error']) {
      vi.spyOn(console, level).mockImplementation((...args) => {
        if (!noise.test(args.join(' '))) messages.push(args.join(' '))
      })
    }
  })
  afterEach(() => {
    vi.restoreAllMocks()
    expect(takeMessages()).toEqual([])
  })
}
