import { run } from './shell.js'

/** vitest's global setup for the projects that read dist. Each loads this file afresh, but they share one build. */
export default async function build() {
  await (globalThis.rennetBuild ??= run('npm run build'))
}
