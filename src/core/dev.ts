declare const process: { env: { NODE_ENV?: string } }

let known: boolean | undefined

/** Guards the checks that cost time in each frame, and that only a developer needs. */
export function isDev(): boolean {
  try {
    return (known ??= process.env.NODE_ENV !== 'production')
  } catch {
    // A page that has no bundler has no `process` either.
    return (known = false)
  }
}
