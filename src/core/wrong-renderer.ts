/** The error for a component that was imported from the other renderer's entry. */
export const wrongRenderer = (label: string, madeOfNodes: boolean): Error =>
  new Error(
    `${label} was imported for the other renderer. With ${madeOfNodes ? 'WebGL' : 'WebGPU'}Renderer, take it from ` +
      (madeOfNodes ? "'rennet' or 'rennet/vanilla'" : "'rennet/webgpu' or 'rennet/vanilla/webgpu'") +
      ', or their /effects.',
  )

export function checkRenderer(renderer: object, label: string, madeOfNodes: boolean): void {
  if ('isWebGPURenderer' in renderer !== madeOfNodes) throw wrongRenderer(label, madeOfNodes)
}
