import { afterAll } from 'vitest'

// The last story stays mounted until the whole run ends, and would take a core from the tests after it.
afterAll(() => void (window.requestAnimationFrame = () => 0))
