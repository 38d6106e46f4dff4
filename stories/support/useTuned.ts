import { useEffect } from 'react'
import { useTechniqueControls, type TechniqueName, type TechniqueProps } from 'rennet/leva'
import { useStoryStore } from './StoryFrame.js'

interface Options {
  folder?: string
  /** A prop that the story sets by itself. Its control is greyed out. */
  driven?: string
}

/** `useTechniqueControls`, in the story's own panel. */
export function useTuned<Name extends TechniqueName>(
  name: Name,
  initial: TechniqueProps<Name>,
  { folder = name, driven }: Options = {},
): TechniqueProps<Name> {
  const store = useStoryStore()
  const props = useTechniqueControls(name, { initial, store, folder })
  useEffect(() => void (driven && store.disableInputAtPath(`${folder}.${driven}`, true)), [store, folder, driven])
  return props
}
