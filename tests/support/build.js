import { exec } from 'node:child_process'
import { promisify } from 'node:util'

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST)/.test(name)))

/** Runs a command outside vitest's settings. */
export const run = (command) =>
  promisify(exec)(command, { env, maxBuffer: Infinity }).catch(({ message, stdout }) => {
    throw new Error(`${message}\n${stdout}`)
  })

/** vitest's global setup for the projects that read dist. Each loads this file afresh, but they share one build. */
export default async function build() {
  await (globalThis.rennetBuild ??= run('npm run build'))
}
