import { runs } from './random.js'
import { onNodes } from './renderer.js'

/**
 * Samples a matrix of rows and tests, each of whose cells would compile a shader. Each call gives one test its `count`
 * rows, in turn. The renderers start at different rows. A few calls leave some rows out, until `npm run test:long`.
 */
export function dealer(rows, count) {
  let next = onNodes ? Math.ceil(rows.length / 2) : 0
  return () => Array.from({ length: Math.min(runs(count), rows.length) }, () => rows[next++ % rows.length])
}
