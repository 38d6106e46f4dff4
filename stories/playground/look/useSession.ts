import { useCallback, useEffect, useRef, useState } from 'react'
import { LIMITS } from '../../../src/looks/document.js'
import { builtInFile, type ModelName } from '../files/models.js'
import { isModel, readSubject, type Subject } from '../files/subject.js'
import { outerWindow } from './address.js'
import { fromDocument, missingFrom, toDocument } from './document.js'
import { fromFragment, holdsLook } from './link.js'
import { createSea, firstView, isSea, mapSteps, openingLook, type Look } from './look.js'
import { recall, remember } from './memory.js'
import { MOST, type Step } from './steps.js'
import { useHistory, type History } from './useHistory.js'

export interface Notice {
  text: string
  isError?: boolean
  /** The answers, if it is a question. */
  choices?: [label: string, choose: () => void][]
}

interface State {
  look: Look
  /** Unset until the first has loaded. */
  subject?: Subject
  /** The user's last files, for a link that was made on them. */
  ownFiles?: File[]
  /** Whether the look is a link's, and stands on another subject until its own file is dropped. */
  awaitsFile?: boolean
}

export interface Session extends State, Pick<History<State>, 'undo' | 'redo'> {
  notice?: Notice
  setNotice: (notice?: Notice) => void
  /** `kind` is as in `History`. */
  edit: (change: (look: Look) => Partial<Look>, kind?: string | null) => void
  editStep: (id: number, change: (step: Step) => Partial<Step>, kind?: string | null) => void
  /** Takes the user's model, image or look, or the name of a built-in model. */
  open: (source: File[] | ModelName) => void
  startOver: () => void
}

function waitingNotice({ file }: Look, standIn: File[] | undefined): string {
  const made = `This look was made on ${file ? `“${file}”` : 'a file of its own'}, which isn’t stored with it.`
  return `${made} ${standIn ? `It is shown on “${standIn[0].name}”. ` : ''}Drop that file here.`
}

/** UTF-8 takes up to three bytes for a character of a string. */
const MOST_LOOK_BYTES = 3 * LIMITS.characters

/** A new subject gets its first view. It plays the clip of the same name, or else its idle or its first. */
function framing(subject: Subject, before: State): Partial<Look> {
  const { look } = before
  if (before.awaitsFile && !subject.builtIn) return {}
  const names = 'clips' in subject ? subject.clips.map(({ name }) => name) : []
  const name = names.find((each) => each === look.clip?.name) ?? names.find((each) => /idle/i.test(each)) ?? names[0]
  let { layers } = look
  if (subject.builtIn === 'island') {
    if (!layers.some(isSea) && layers.length < MOST.layers) layers = [createSea(), ...layers]
  } else if (before.subject?.builtIn === 'island' && !subject.parts.includes('Sea'))
    layers = layers.filter((step) => !isSea(step))
  return { camera: firstView(subject), clip: name === undefined ? null : { name }, layers }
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
    remember(state.look, state.ownFiles ?? [], !!state.awaitsFile).catch(() => {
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
        if (isBuiltIn) subject.builtIn = source
        const origin = isBuiltIn ? { model: source, file: undefined } : { model: null, file: subject.files[0].name }
        const update = (before: State): State => ({
          look: { ...(look ?? { ...before.look, ...framing(subject, before) }), ...(!rest?.awaitsFile && origin) },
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

    /** `isTheirs` tells whether `ownFiles` are those that the look was made on. */
    function show(look: Look, ownFiles: File[] | undefined, isTheirs: boolean, refusal?: Notice): void {
      const awaitsFile = !look.model && !(ownFiles && isTheirs)
      const text = [awaitsFile && waitingNotice(look, ownFiles), missingFrom(look)].filter(Boolean).join(' ')
      const source = look.model ?? ownFiles ?? latest.current.subject?.builtIn ?? 'knot'
      void load(source, look, refusal ?? (text ? { text } : undefined), { ownFiles, awaitsFile })
    }

    /** Shows the address's link, if it has one. Otherwise it returns what is wrong with it, if anything. */
    function followLink(ownFiles: File[] | undefined): true | Notice | undefined {
      const { hash } = outer.location
      if (!holdsLook(hash)) return
      // Left in the address, the link would undo later changes at a reload, and pasting it again would do nothing.
      outer.history.replaceState(outer.history.state, '', outer.location.pathname + outer.location.search)
      try {
        const look = fromFragment(hash)
        show(look, ownFiles, look.file === ownFiles?.[0].name)
        return true
      } catch (error) {
        return { text: (error as Error).message, isError: true }
      }
    }

    async function start(): Promise<void> {
      const { look, files, awaitsFile } = await recall().catch(() => ({
        look: openingLook(),
        files: [],
        awaitsFile: false,
      }))
      if (!isMounted) return
      const ownFiles = files.length ? files : undefined
      const outcome = followLink(ownFiles)
      if (outcome !== true) show(look, ownFiles, !awaitsFile, outcome)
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

  /** The look may name the layers of the user's own that are in the panel. */
  async function openLook(file: File): Promise<void> {
    try {
      if (file.size > MOST_LOOK_BYTES) throw new Error(`a look has at most ${LIMITS.characters} characters.`)
      const style = fromDocument(await file.text(), toDocument(latest.current.look).definitions)
      edit(() => style)
      setNotice({ text: `Opened “${file.name}”. ${missingFrom({ ...style, wind: [] }) ?? ''}` })
    } catch (error) {
      setNotice({ text: `“${file.name}” can’t be opened: ${(error as Error).message}`, isError: true })
    }
  }

  function open(source: File[] | ModelName): void {
    const files = typeof source === 'string' ? [] : source
    if (files.length === 1 && /\.json$/i.test(files[0].name)) return void openLook(files[0])
    const models = files.filter(isModel).sort((a, b) => a.name.localeCompare(b.name))
    if (models.length < 2) return void load(source)
    const others = files.filter((file) => !isModel(file))
    setNotice({
      text: `There are ${models.length} models. Which one?`,
      choices: models.map((model) => [model.name, () => void load([model, ...others])]),
    })
  }

  return {
    ...state,
    notice,
    setNotice,
    edit,
    editStep,
    undo,
    redo,
    open,
    startOver: () => void load('knot', openingLook()),
  }
}
