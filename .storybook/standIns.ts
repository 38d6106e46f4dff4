import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const standIns = JSON.stringify(fileURLToPath(new URL('../stories/support/webgpu/stand-ins.ts', import.meta.url)))

/** Lets a technique story import the kit as a user does, and get the components for the toolbar's renderer. */
export const standInsPlugin: Plugin = {
  name: 'rennet:stand-ins',
  enforce: 'pre',
  transform(code, id) {
    if (!/\/stories\/(\w+\.stories|scenes\/.+(?<!\.nodes))\.tsx$/.test(id)) return
    return {
      code: code.replace(/(?<=from )'(rennet|rennet\/effects|@react-three\/postprocessing)'/g, standIns),
      map: null,
    }
  },
}
