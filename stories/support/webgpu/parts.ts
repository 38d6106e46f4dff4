// Everything that the stories need on WebGPURenderer alone.
export * from 'rennet/webgpu'
export * from 'rennet/webgpu/effects'
export { WebGPURenderer } from 'three/webgpu'
export * from '../../scenes/manta/Water.nodes.js'
export * from '../../scenes/valley/panes.nodes.js'
export * from './postprocessing.js'
// It takes the place of the kit's own.
export { EffectComposer } from './postprocessing.js'
