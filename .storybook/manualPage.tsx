import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks'
import type { ComponentProps, ReactNode } from 'react'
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

const overrides = { ...HeadersMdx, code: CodeOrSourceMdx, a: Link, img: Picture }

export const manualPage = (text: string) => (): ReactNode => <Markdown options={{ overrides }}>{text}</Markdown>
