import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder with these files, in which `rennet` is the built package. It goes when the test ends. */
export function createApp(files) {
  const scratch = mkdtempSync(join(tmpdir(), 'rennet-app-'))
  onTestFinished(() => rmSync(scratch, { recursive: true }))
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'), 'junction')
  const app = join(scratch, 'app')
  for (const name of ['package.json', 'dist']) cpSync(name, join(app, 'node_modules/rennet', name), { recursive: true })
  cpSync('tests/package/app/tsconfig.json', join(app, 'tsconfig.json'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(app, name)), { recursive: true })
    writeFileSync(join(app, name), content)
  }
  return app
}

/** What a strict `tsc` has to say about an app. */
export function typeErrors(app) {
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--allowJs', '--checkJs', '--noUnusedLocals']
  const { stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: app, encoding: 'utf8' })
  return stdout + stderr
}
