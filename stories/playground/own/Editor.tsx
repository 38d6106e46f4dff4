import { StreamLanguage } from '@codemirror/language'
import { shader } from '@codemirror/legacy-modes/mode/clike'
import { lintGutter, setDiagnostics } from '@codemirror/lint'
import CodeMirror, { EditorView } from '@uiw/react-codemirror'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { STAGES, writesOf } from '../../../src/core/stages.js'
import { fits, parametersOf, type Props, type Step } from '../look/steps.js'
import type { Session } from '../look/useSession.js'
import type { Problem } from './check.js'
import { draftOf, readDraft } from './draft.js'
import './editor.css'
import { stages, tabs, type OwnSource, type Tab } from './source.js'

const MILLISECONDS_TO_WAIT = 350

const glsl = StreamLanguage.define(shader)

function hintFor(tab: Tab): string {
  if (tab === 'parameters') return 'One a line. GLSL reads count as $count. A period adds $time.'
  const written = STAGES.filter((stage) => stage === tab)
    .flatMap(writesOf)
    .map((field) => `surface.${field}`)
    .join(', ')
  return written ? `Writes ${written}.` : 'Functions and varyings, before main.'
}

/** A step with a new definition, and the props that still suit it. */
function redefined(step: Step, own: OwnSource): Partial<Step> {
  const suits = ([prop, value]: [string, unknown]): boolean =>
    fits({ ...step, own }, prop, value) &&
    // A value that is still the default follows the default.
    JSON.stringify(value) !== JSON.stringify(parametersOf(step)[prop].default)
  const props: Props = Object.fromEntries(Object.entries(step.props).filter(suits))
  return { own, props, initial: {}, unfilled: {} }
}

interface EditorProps extends Pick<Session, 'editStep'> {
  step: Step
  /** What keeps the step's definition from compiling on the present subject. */
  onSubject: Problem[] | undefined
}

/** The code of a layer of the user's own. The step keeps its last definition that compiled. */
export default function Editor({ step, onSubject, editStep }: EditorProps): ReactNode {
  const { id, own, draft } = step
  const texts = draft ?? draftOf(own!)
  const [tab, setTab] = useState<Tab>(() => stages.findLast((stage) => texts[stage]) ?? 'color')
  const [typed, setProblems] = useState<Problem[]>([])
  const problems = typed.length ? typed : (onSubject ?? typed)
  const section = useRef<HTMLElement>(null)
  const [view, setView] = useState<EditorView>()
  const extensions = useMemo(
    () => [glsl, lintGutter(), EditorView.contentAttributes.of({ 'aria-label': `Code of ${tab}` })],
    [tab],
  )

  useEffect(() => {
    function compile(): void {
      const { source, problems } = draft ? readDraft(draft) : { problems: [], source: undefined }
      setProblems(problems)
      const isNew = (now: Step): boolean => now.draft === draft && JSON.stringify(source) !== JSON.stringify(now.own)
      if (source) editStep(id, (now) => (isNew(now) ? redefined(now, source) : {}), null)
    }
    // Typing puts it off, and leaving the editor does not.
    const timer = setTimeout(compile, MILLISECONDS_TO_WAIT)
    const onLeave = (): void => (clearTimeout(timer), compile())
    view?.contentDOM.addEventListener('blur', onLeave)
    return () => {
      clearTimeout(timer)
      view?.contentDOM.removeEventListener('blur', onLeave)
    }
  }, [id, draft, editStep, view])

  useEffect(() => {
    if (!view) return
    const { doc } = view.state
    const marks = problems
      .filter((problem) => problem.tab === tab)
      .map(({ line, message }) => {
        const { from, to } = doc.line(Math.min(line, doc.lines))
        return { from, to, message, severity: 'error' as const }
      })
    view.dispatch(setDiagnostics(view.state, marks))
  }, [view, tab, problems])

  useEffect(() => void (view && section.current!.scrollIntoView({ block: 'nearest' })), [view])

  const [first] = problems
  const outcome = typed.length
    ? 'The picture and the copied code keep the last version that compiled.'
    : 'It compiles on other materials, but not on this subject’s, so it is left out.'
  return (
    <section ref={section} className="playground-editor" aria-label={`Code of ${own!.name}`}>
      <div role="group" aria-label="Stages">
        {tabs.map((name) => (
          <button
            key={name}
            aria-pressed={name === tab}
            data-empty={!texts[name]?.trim() || undefined}
            data-broken={problems.some((problem) => problem.tab === name) || undefined}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <CodeMirror
        key={tab}
        value={texts[tab] ?? ''}
        placeholder={hintFor(tab)}
        theme="dark"
        height="150px"
        indentWithTab={false}
        basicSetup={{ foldGutter: false }}
        extensions={extensions}
        onCreateEditor={setView}
        onChange={(text) => editStep(id, () => ({ draft: { ...texts, [tab]: text } }), `code ${id} ${tab}`)}
      />
      <output data-broken={!!first || undefined}>
        {first
          ? `${first.tab}, line ${first.line}: ${first.message.replace(/\.$/, '')}. ${outcome}`
          : `It compiles. ${hintFor(tab)}`}
      </output>
    </section>
  )
}
