// Usage: npm run shots -- <part of a story id>...
// Saves each matching story of a running Storybook to .shots/<id>.png, and prints its console errors.
import { photographAll, quit, storyIds } from './camera.js'

const filters = process.argv.slice(2)
const all = await storyIds()
const ids = all.filter((id) => filters.length === 0 || filters.some((filter) => id.includes(filter)))
if (ids.length === 0) quit(`No story matches. The ids are:\n${all.join('\n')}`)

await photographAll(ids.map((id) => ({ id, path: `.shots/${id}.png`, viewport: { width: 1100, height: 680 } })))
