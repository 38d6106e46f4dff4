import type { LookDocument } from './document.js'

/** The ready looks. None names a mesh, or needs a special Canvas. */
export const looks: Readonly<Record<'cel' | 'manga', LookDocument>> = {
  cel: { version: 1, background: '#bfe0f5', layers: [{ type: 'ToonLayer' }, { type: 'InkLayer' }] },
  manga: {
    version: 1,
    background: '#ffffff',
    layers: [
      { type: 'HatchLayer', props: { paper: 'white' } },
      { type: 'InkLayer', props: { borders: 'color' } },
    ],
  },
}
