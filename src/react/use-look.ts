import { useRef } from 'react'
import type { LookSupplies } from '../looks/document.js'
import { isSame } from './props.js'

/** Calls `read` when `look`, `refs` or `components` has changed. Returns the last result that didn't throw. */
export function useLook<Result>(
  label: string,
  look: unknown,
  { refs, components }: LookSupplies,
  read: () => Result,
): Result | undefined {
  const last = useRef<{ given?: unknown[]; result?: Result; error?: string }>({}).current
  try {
    const given = [JSON.stringify(look), Object.entries(refs ?? {}), components]
    if (!isSame(given, last.given)) Object.assign(last, { given, result: read(), error: undefined })
  } catch (error) {
    const { message } = error as Error
    if (message !== last.error) console.error(`${label}: ${message}`)
    last.error = message
  }
  return last.result
}
