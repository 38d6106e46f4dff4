import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks'
import { useEffect, type ComponentProps, type ReactNode } from 'react'
import { pictureUrl } from '../stories/gallery/pictureUrl.js'
import { manualPath, PageLink } from '../stories/gallery/PageLink.js'

/** The files link to each other as they lie on disk. Here, those links lead to their pages. */
function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (/^(#|https?:)/.test(href))
    return (
      <AnchorMdx href={href} target={href.startsWith('#') ? '_self' : '_blank'}>
        {children}
      </AnchorMdx>
    )
  const [, name, hash = ''] = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/.exec(href) ?? []
  if (name) return <PageLink path={manualPath(name) + hash}>{children}</PageLink>
  // The rest of the repository is no part of the site.
  return children
}

const Picture = ({ src = '', alt }: ComponentProps<'img'>): ReactNode => <img src={pictureUrl(src)} alt={alt} />

/** On a phone a row has no columns, so preview-head.html shows each cell's heading from its `data-heading`. */
function labelCells(table: HTMLTableElement | null): void {
  const [head, ...rows] = table?.rows ?? []
  for (const { cells } of rows)
    for (const cell of cells) cell.dataset.heading = head.cells[cell.cellIndex].textContent.trim()
}

const Table = (props: ComponentProps<'table'>): ReactNode => <table {...props} ref={labelCells} />

const overrides = { ...HeadersMdx, code: CodeOrSourceMdx, a: Link, img: Picture, table: Table }

/** Code blocks and pictures load late and push the linked heading down, so it is held on top until the reader takes over. */
function holdLinkedHeading(): () => void {
  const observer = new ResizeObserver(() =>
    document.getElementById(parent.location.hash.slice(1))?.scrollIntoView({ behavior: 'instant' }),
  )
  observer.observe(document.getElementById('storybook-docs')!)
  const held = new AbortController()
  held.signal.onabort = () => observer.disconnect()
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => held.abort(), { signal: held.signal, passive: true })
  return () => held.abort()
}

export const manualPage = (text: string) =>
  function ManualPage(): ReactNode {
    useEffect(() => holdLinkedHeading(), [])
    return <Markdown options={{ overrides }}>{text}</Markdown>
  }
