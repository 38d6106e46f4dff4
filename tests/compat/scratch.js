import { execSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

// A user's shell has none of the settings that `npm run` passes down.
const env = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_(package|lifecycle|config_local))/.test(name)),
  )

/** Runs a command, shows its output, and throws if it fails. */
export const run = (command, cwd) => execSync(command, { cwd, env: env(), stdio: 'inherit' })

export const read = (command) => execSync(command, { env: env(), encoding: 'utf8' }).trim()

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rennet-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  process.on('SIGINT', () => process.exit(130))
  return folder
}

/** A copy of the working tree, uncommitted work included, without what git ignores. */
export function copyTree() {
  const folder = scratchFolder()
  const files = read('git ls-files --cached --others --exclude-standard').split('\n')
  for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(folder, file))
  return folder
}
