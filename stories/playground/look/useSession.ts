import { useCallback, useEffect, useRef, useState } from 'react'
import { builtInFile, type ModelName } from '../files/models.js'
import { readSubject, type Subject } from '../files/subject.js'
import { outerWindow } from './address.js'
import { fromFragment, holdsLook } from './link.js'
import { frontView, mapSteps, openingLook, type Look } from './look.js'
import { recall, remember } from './memory.js'
import type { Step } from './steps.js'
import { useHistory, type History } from './useHistory.js'

export interface Notice {
  text: string
  isError?: boolean
}

interface State {
  look: Look
  /** Unset until the first has loaded. */
  subject?: Subject
  /** The user's last files, for a link that was made on them. */
  ownFiles?: File[]
  /** Whether the look is a link's, and stands on a built-in model until its own file is dropped. */
  awaitsFile?: boolean
}

export interface Session extends State, Pick<History<State>, 'undo' | 'redo'> {
  notice?: Notice
  setNotice: (notice?: Notice) => void
  /** `kind` is as in `History`. */
  edit: (change: (look: Look) => Partial<Look>, kind?: string | null) => void
  editStep: (id: number, change: (step: Step) => Partial<Step>, kind?: string | null) => void
  /** Takes the user's files, or the name of a built-in model. */
  open: (source: File[] | ModelName) => void
  startOver: () => void
}

const ownFileNotice = {
  text: 'This look was made on a file of its own, which isn’t stored with it. Drop that file here.',
}

/** A new subject is seen from the front. It plays the clip of the same name, or else its idle or its first. */
function framing(subject: Subject, { look, awaitsFile }: State): Partial<Look> {
  if (awaitsFile) return {}
  const names = 'clips' in subject ? subject.clips.map(({ name }) => name) : []
  const name = names.find((each) => each === look.clip?.name) ?? names.find((each) => /idle/i.test(each)) ?? names[0]
  return { camera: frontView(), clip: name === undefined ? null : { name } }
}

/** The look and its subject. They change together, and only once a file or link has been read without a fault. */
export function useSession(): Session {
  const { present: state, change, undo, redo } = useHistory<State>(() => ({ look: openingLook() }))
  const [notice, setNotice] = useState<Notice>()
  const latest = useRef(state)
  const lastRequest = useRef(0)

  useEffect(() => {
    latest.current = state
    if (!state.subject) return
    remember(state.look, state.ownFiles ?? []).catch(() => {
      if (state.ownFiles) setNotice({ text: 'This browser has no room to keep your file, so a reload will lose it.' })
    })
  }, [state])

  useEffect(() => {
    // The kit throws this from a frame, where no component can catch it.
    function onError({ error }: ErrorEvent): void {
      if (/past a limit of the device/.test(error?.message)) setNotice({ text: error.message, isError: true })
    }
    addEventListener('error', onError)
    return () => removeEventListener('error', onError)
  }, [])

  const edit = useCallback<Session['edit']>(
    (update, kind) => change((before) => ({ ...before, look: { ...before.look, ...update(before.look) } }), kind),
    [change],
  )
  const editStep = useCallback<Session['editStep']>(
    (id, update, kind) => edit((look) => mapSteps(look, (step) => step.id === id && update(step)), kind),
    [edit],
  )

  /** Of several loads under way, the last that was asked for wins. Without `look`, the present one carries over. */
  const load = useCallback(
    async (source: File[] | ModelName, look?: Look, after?: Notice, rest?: Partial<State>) => {
      const request = ++lastRequest.current
      const isBuiltIn = typeof source === 'string'
      setNotice({ text: `Opening ${isBuiltIn ? source : source[0].name}…` })
      try {
        const subject = await readSubject(isBuiltIn ? [await builtInFile(source)] : source)
        if (request !== lastRequest.current) return
        const update = (before: State): State => ({
          look: {
            ...(look ?? { ...before.look, ...framing(subject, isBuiltIn ? { look: before.look } : before) }),
            model: isBuiltIn ? source : null,
          },
          subject,
          ownFiles: isBuiltIn ? before.ownFiles : subject.files,
          ...rest,
        })
        change(update, latest.current.subject ? undefined : null)
        setNotice(after)
      } catch (error) {
        if (request !== lastRequest.current) return
        const refusal = { text: (error as Error).message, isError: true }
        if (latest.current.subject || isBuiltIn) setNotice(refusal)
        else void load('knot', look, refusal)
      }
    },
    [change],
  )

  useEffect(() => {
    const outer = outerWindow()
    let isMounted = true

    function show(look: Look, ownFiles: File[] | undefined, after?: Notice): void {
      const source = look.model ?? ownFiles
      if (source) void load(source, look, after, { ownFiles })
      else void load(latest.current.look.model ?? 'knot', look, after ?? ownFileNotice, { awaitsFile: true })
    }

    /** Shows the address's link, if it has one. Otherwise it returns what is wrong with it, if anything. */
    function followLink(ownFiles: File[] | undefined): true | Notice | undefined {
      const { hash } = outer.location
      if (!holdsLook(hash)) return
      // Left in the address, the link would undo later changes at a reload, and pasting it again would do nothing.
      outer.history.replaceState(outer.history.state, '', outer.location.pathname + outer.location.search)
      try {
        show(fromFragment(hash), ownFiles)
        return true
      } catch (error) {
        return { text: (error as Error).message, isError: true }
      }
    }

    async function start(): Promise<void> {
      const { look, files } = await recall().catch(() => ({ look: openingLook(), files: [] }))
      if (!isMounted) return
      const ownFiles = files.length ? files : undefined
      const outcome = followLink(ownFiles)
      if (outcome !== true) show(look, ownFiles, outcome)
    }

    function onHashChange(): void {
      const outcome = followLink(latest.current.ownFiles)
      if (outcome && outcome !== true) setNotice(outcome)
    }

    void start()
    outer.addEventListener('hashchange', onHashChange)
    return () => {
      isMounted = false
      outer.removeEventListener('hashchange', onHashChange)
    }
  }, [load])

  return {
    ...state,
    notice,
    setNotice,
    edit,
    editStep,
    undo,
    redo,
    open: (source) => void load(source),
    startOver: () => void load('knot', openingLook()),
  }
}
