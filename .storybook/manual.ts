import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Indexer } from 'storybook/internal/types'
import type { Plugin } from 'vite'

// Each docs/*.md is a page of the Storybook. To Storybook it is a file of one hidden story, with its own docs page.

const isPage = /[\\/]docs[\\/][^\\/?]+\.md$/
const tags = ['autodocs', '!dev', '!test']

function metaOf(file: string, text: string): { id: string; title: string } {
  const name = basename(file, '.md')
  return { id: `manual-${name}`, title: `Manual/${/^# (.+)/m.exec(text)?.[1] ?? name}` }
}

export const manualIndexer: Indexer = {
  test: isPage,
  async createIndex(file) {
    const { id, title } = metaOf(file, readFileSync(file, 'utf8'))
    return [{ type: 'story', exportName: 'Page', metaId: id, title, tags }]
  },
}

export const manualPlugin: Plugin = {
  name: 'rennet:manual',
  enforce: 'pre',
  transform(text, file) {
    if (!isPage.test(file)) return
    const code = `
      import { manualPage } from ${JSON.stringify(fileURLToPath(new URL('manualPage.tsx', import.meta.url)))}
      const page = manualPage(${JSON.stringify(text)})
      export default { ...${JSON.stringify({ ...metaOf(file, text), tags })}, parameters: { docs: { page } } }
      export const Page = { render: () => null }`
    return { code, map: null }
  },
}
