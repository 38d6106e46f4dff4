/** The error for a component that was imported from the other renderer's entry. */
export function wrongRenderer(label: string, madeOfNodes: boolean): Error {
  const [renderer, path] = madeOfNodes ? ['WebGL', ''] : ['WebGPU', '/webgpu']
  return new Error(
    `${label} was imported for the other renderer. ` +
      `With ${renderer}Renderer, take it from 'rennet${path}' or 'rennet/vanilla${path}', or their /effects.`,
  )
}

export function checkRenderer(renderer: object, label: string, madeOfNodes: boolean): void {
  if ('isWebGPURenderer' in renderer !== madeOfNodes) throw wrongRenderer(label, madeOfNodes)
}
