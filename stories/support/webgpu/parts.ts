// Everything that the stories need on WebGPURenderer alone.
export * from 'rennet/webgpu'
export { DissolveEffect, PointillismEffect, RennetEffect } from 'rennet/webgpu/effects'
export { WebGPURenderer } from 'three/webgpu'
export * from '../../scenes/manta/Water.nodes.js'
export * from '../../scenes/valley/panes.nodes.js'
export * from './postprocessing.js'
