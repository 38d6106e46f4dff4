import { LevaPanel, useCreateStore } from 'leva'
import { createContext, useContext, useEffect, useRef, useState, type ReactNode } from 'react'
import './story.css'

type Store = ReturnType<typeof useCreateStore>

const StoreContext = createContext<Store | undefined>(undefined)

/** Whether the story is on screen. A browser keeps few WebGL contexts, so only those that are have a canvas. */
export const InViewContext = createContext(true)

export const theme = {
  colors: { elevation1: '#14171e', elevation2: '#14171e', elevation3: '#272c38', highlight2: '#a3abbd' },
  sizes: { controlWidth: '174px', numberInputMinWidth: '54px' },
}

/** This story's own leva store: the global one leaks between stories. Works inside the `Stage` too. */
export function useStoryStore(): Store {
  const store = useContext(StoreContext)
  if (!store) throw new Error('useStoryStore must be called in a story.')
  return store
}

/** Surrounds every story, with its controls beside it. On a docs page it mounts when first seen, and then stays. */
export function StoryFrame({ inDocs, children }: { inDocs: boolean; children: ReactNode }): ReactNode {
  const store = useCreateStore()
  const frame = useRef<HTMLDivElement>(null)
  const [inView, setInView] = useState(!inDocs)
  const [wasSeen, setSeen] = useState(false)
  if (inView && !wasSeen) setSeen(true)

  useEffect(() => {
    if (!inDocs) return
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)!.isIntersecting))
    observer.observe(frame.current!)
    return () => observer.disconnect()
  }, [inDocs])

  return (
    <div ref={frame} className="story sb-unstyled" data-in-docs={inDocs}>
      <main>
        <StoreContext value={store}>
          <InViewContext value={inView}>{wasSeen && children}</InViewContext>
        </StoreContext>
      </main>
      <aside>
        <LevaPanel store={store} theme={theme} titleBar={false} fill flat hideCopyButton />
      </aside>
    </div>
  )
}
