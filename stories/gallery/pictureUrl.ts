const urls = import.meta.glob<string>('../../docs/pictures/*', { query: '?url', import: 'default', eager: true })

/** Where the site serves a picture, given its path from `docs/`. */
export const pictureUrl = (path: string): string | undefined => urls[`../../docs/${path}`]
