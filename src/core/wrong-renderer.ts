import { isDev } from './dev.js'

const whereToImport = (madeOfNodes: boolean): string =>
  madeOfNodes
    ? " With WebGLRenderer, take it from 'rennet' or 'rennet/vanilla', or their /effects."
    : " With WebGPURenderer, take it from 'rennet/webgpu' or 'rennet/vanilla/webgpu', or their /effects."

/** The error for a component that was imported from the other renderer's entry. */
export const wrongRenderer = (label: string, madeOfNodes: boolean): Error =>
  new Error(`${label} was imported for the other renderer.` + (isDev() ? whereToImport(madeOfNodes) : ''))

export function checkRenderer(renderer: object, label: string, madeOfNodes: boolean): void {
  if ('isWebGPURenderer' in renderer !== madeOfNodes) throw wrongRenderer(label, madeOfNodes)
}
