const STORY_ID = 'playground--playground'
const STORAGE_KEY = 'rennet-playground'

/** The window whose address the user sees: Storybook's, unless the story is open alone or framed by another site. */
export function outerWindow(): Window {
  try {
    return parent.location.search.includes(STORY_ID) ? parent : window
  } catch {
    return window
  }
}

/** A link to the Playground in the full Storybook. */
export const linkTo = (fragment: string): string => new URL(`./?path=/story/${STORY_ID}${fragment}`, location.href).href

/** Keeps a look for this tab, so that it outlasts a reload or a visit to another page. */
export function remember(fragment: string): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, fragment)
  } catch {
    // Storage may be blocked, and the page works without it.
  }
}

export function recall(): string | null {
  try {
    return sessionStorage.getItem(STORAGE_KEY)
  } catch {
    return null
  }
}
