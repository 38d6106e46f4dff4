import { execSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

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
  const files = execSync('git ls-files --cached --others --exclude-standard', { encoding: 'utf8' }).trim().split('\n')
  for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(folder, file))
  return folder
}
