declare const process: { env: { NODE_ENV?: string } }

let known: boolean | undefined

/** Guards what only a developer reads. A production build drops that code: see `foldableDev` in build/dist.ts. */
export function isDev(): boolean {
  try {
    return (known ??= process.env.NODE_ENV !== 'production')
  } catch {
    // A page that has no bundler has no `process` either.
    return (known = false)
  }
}
