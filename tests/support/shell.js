// Runs commands as a user's shell does: without vitest's settings, or those that `npm run` passes down.
import { exec, execSync } from 'node:child_process'
import { promisify } from 'node:util'

const env = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV|VITEST|npm_(package|lifecycle|config_local))/.test(name),
    ),
  )

/** Resolves to what a command prints. If it fails, the error has all its output. */
export async function run(command, cwd) {
  try {
    return (await promisify(exec)(command, { cwd, env: env(), maxBuffer: Infinity })).stdout.trim()
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause })
  }
}

/** Shows a command's output as it comes, and throws if it fails. */
export const runAloud = (command, cwd) => execSync(command, { cwd, env: env(), stdio: 'inherit' })
