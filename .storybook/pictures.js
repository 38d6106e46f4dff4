// Usage: npm run pictures [-- <part of a file name>...]
// Makes the pictures of the README, the manual and the gallery in docs/pictures/, from
// the stories of a running Storybook.
import { readFileSync } from 'node:fs'
import { photographAll, quit, storyIds } from './camera.js'

const tiles = JSON.parse(readFileSync('stories/gallery/tiles.json', 'utf8'))
const onlyTheCanvas =
  '.story > aside, .lesson section { display: none !important } .story * { visibility: hidden } .story canvas { visibility: visible }'

// A story is drawn larger than its picture, which smooths its edges.
const shot = (name, id, width, height, deviceScaleFactor) => ({
  id,
  path: `docs/pictures/${name.toLowerCase()}.jpg`,
  viewport: { width, height },
  deviceScaleFactor,
  style: onlyTheCanvas,
  quality: 76,
})

const filters = process.argv.slice(2)
const shots = [
  {
    ...shot('looks', 'looks--ready'),
    quality: 50,
    tiles: 'cel manga clearLine engraving blueprint watercolor painterly pixel neon'.split(' ').map((label) => ({
      ...shot(label, `looks--ready&args=first:${label}`, 960, 600, 1),
      ...{ path: undefined, quality: undefined, label },
    })),
  },
  {
    ...shot('playground', 'playground--playground', 1100, 680, 1),
    style: undefined,
    clicks: ['mouse', 'Pause', 'cel'],
    awaits: '.playground-shelf button:nth-child(7) [style*=url]',
  },
  ...['stripes', 'matcap', 'gooch', 'wave', 'hologram', 'moss', 'face'].map((name) => ({
    ...shot(`own-${name}`, `own-layers--${name}`, 1280, 640, 0.625),
    style: '.story > aside, .story-label { display: none !important }',
  })),
  shot('snow', 'recipes--snow-and-moss', 1280, 800, 0.5),
  shot('window', 'recipes--window-in-the-walls', 1280, 800, 0.5),
  shot('configurator', 'recipes--product-configurator', 1280, 800, 0.5),
  shot('through-walls', 'recipes--teams-through-walls', 1280, 800, 0.5),
  ...tiles.map(({ name, story }) => shot(name, story, 1280, 800, 0.5)),
].filter(({ path }) => filters.length === 0 || filters.some((filter) => path.includes(filter)))
if (shots.length === 0) quit('No picture matches.')

const ids = await storyIds()
for (const { id } of shots) if (!ids.includes(id)) quit(`There is no story ${id}. The ids are:\n${ids.join('\n')}`)
await photographAll(shots)
