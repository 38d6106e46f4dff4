const STORY_ID = 'playground--playground'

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
