import type { ReactNode } from 'react'
import './gallery.css'
import { manualPath, PageLink } from './PageLink.js'
import { pictureUrl } from './pictureUrl.js'
import tiles from './tiles.json'

const playground = '/story/playground--playground'

/** The tiles are stills, made by `npm run pictures`: a live canvas each would bring a modest GPU to a halt. */
export function Gallery(): ReactNode {
  return (
    <div className="gallery sb-unstyled">
      <header>
        <div>
          <h1>rennet</h1>
          <p>Stylised shaders for React Three Fiber that keep your lighting, shadows and glTF working.</p>
        </div>
        <nav>
          <PageLink path={playground} className="gallery-primary">
            Try them on your model
          </PageLink>
          <PageLink path={manualPath('getting-started')}>Get started</PageLink>
          <PageLink path="/story/lessons--how-a-shader-runs">How a shader runs</PageLink>
        </nav>
      </header>
      <ul>
        {tiles.map(({ name, story, page, manual, lesson, blurb }) => (
          <li key={name}>
            <PageLink path={page ?? `/docs/${story.split('--')[0]}--docs`} className="gallery-tile">
              <img src={pictureUrl(`pictures/${name.toLowerCase()}.jpg`)} alt="" />
              <h2>{name}</h2>
              <p>{blurb}</p>
            </PageLink>
            <footer>
              {lesson && <PageLink path={`/story/lessons--${lesson}`}>How it works</PageLink>}
              <PageLink path={manualPath(manual)}>Manual</PageLink>
            </footer>
          </li>
        ))}
      </ul>
    </div>
  )
}
