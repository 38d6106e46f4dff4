import { useCallback, useEffect, useRef, useState } from 'react'
import { outerWindow, recall, remember } from './address.js'
import { fromFragment, holdsLook, toFragment } from './link.js'
import { frontView, openingLook, type Look } from './look.js'
import { builtInFile, type ModelName } from './models.js'
import { readSubject, type Subject } from './subject.js'

export interface Notice {
  text: string
  isError?: boolean
}

interface Session {
  look: Look
  /** Unset until the first has loaded. */
  subject?: Subject
  notice?: Notice
  setNotice: (notice?: Notice) => void
  edit: (change: (look: Look) => Partial<Look>) => void
  /** Takes the user's file, or the name of a built-in model. */
  open: (source: File | ModelName) => void
  startOver: () => void
}

function rememberedLook(): Look {
  try {
    return fromFragment(recall() ?? '')
  } catch {
    return openingLook()
  }
}

const ownFileNotice = {
  text: 'This look was made on a file of its own, which isn’t stored with it. Drop that file here.',
}

/** The user's last file, which outlasts a visit to another page of the Storybook. */
let ownFile: File | undefined

/** The look and its subject. They change together, and only once a file or link has been read without a fault. */
export function useSession(): Session {
  const [state, setState] = useState<{ look: Look; subject?: Subject }>(() => ({ look: rememberedLook() }))
  const [notice, setNotice] = useState<Notice>()
  const latest = useRef(state)
  const lastRequest = useRef(0)

  useEffect(() => {
    latest.current = state
    remember(toFragment(state.look))
  }, [state])

  const edit = useCallback<Session['edit']>(
    (change) => setState(({ look, subject }) => ({ look: { ...look, ...change(look) }, subject })),
    [],
  )

  /** Of several loads under way, the last that was asked for wins. */
  const load = useCallback(async (source: File | ModelName, changes: Partial<Look>, after?: Notice) => {
    const request = ++lastRequest.current
    const isBuiltIn = typeof source === 'string'
    setNotice({ text: `Opening ${isBuiltIn ? source : source.name}…` })
    try {
      const subject = await readSubject(isBuiltIn ? await builtInFile(source) : source)
      if (request !== lastRequest.current) return
      if (!isBuiltIn) ownFile = source
      setState(({ look }) => ({ look: { ...look, ...changes, model: isBuiltIn ? source : null }, subject }))
      setNotice(after)
    } catch (error) {
      if (request === lastRequest.current) setNotice({ text: (error as Error).message, isError: true })
    }
  }, [])

  useEffect(() => {
    const outer = outerWindow()

    function show(look: Look, after?: Notice): void {
      const source = look.model ?? ownFile
      void load(source ?? latest.current.look.model ?? 'knot', look, after ?? (source ? undefined : ownFileNotice))
    }

    function followLink(): void {
      const { subject, look } = latest.current
      const { hash } = outer.location
      if (!holdsLook(hash)) return void (subject || show(look))
      // Left in the address, the link would undo later changes at a reload, and pasting it again would do nothing.
      outer.history.replaceState(outer.history.state, '', outer.location.pathname + outer.location.search)
      try {
        show(fromFragment(hash))
      } catch (error) {
        const refusal = { text: (error as Error).message, isError: true }
        if (subject) setNotice(refusal)
        else show(look, refusal)
      }
    }

    followLink()
    outer.addEventListener('hashchange', followLink)
    return () => outer.removeEventListener('hashchange', followLink)
  }, [load])

  return {
    ...state,
    notice,
    setNotice,
    edit,
    open: (source) => void load(source, { camera: frontView() }),
    startOver() {
      const look = openingLook()
      void load(look.model!, look)
    },
  }
}
