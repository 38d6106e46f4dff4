import type { ComponentProps, MouseEvent, ReactNode } from 'react'
import { NAVIGATE_URL } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'

/** The page that shows `docs/<name>.md`. The name may end in the `#anchor` of a heading. */
export const manualPath = (name: string): string => name.replace(/^[^#]*/, '/docs/manual-$&--docs')

/** A link to another page of the Storybook, wherever that is served. A plain click doesn't reload it. */
export function PageLink({ path, ...props }: ComponentProps<'a'> & { path: string }): ReactNode {
  function navigate(event: MouseEvent): void {
    if (parent === window || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    addons.getChannel().emit(NAVIGATE_URL, `?path=${path}`)
  }
  return <a {...props} href={`./?path=${path}`} target="_top" onClick={navigate} />
}
