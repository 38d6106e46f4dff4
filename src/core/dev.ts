declare const process: { env: { NODE_ENV?: string } }

function isDevelopment(): boolean {
  try {
    return process.env.NODE_ENV !== 'production'
  } catch {
    // A page that has no bundler has no `process` either.
    return false
  }
}

/** Guards what only a developer reads. A production build drops that code: see `foldableDev` in build/dist.ts. */
export const DEV = /* @__PURE__ */ isDevelopment()
