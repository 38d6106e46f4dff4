// The ready looks. Their sizes are shares of the frame or of the model, so they hold at any scale.
import type { LookDocument, LookStep } from './document.js'

const step = (type: string, props: LookStep['props'], ...masks: LookStep[]): LookStep => ({
  type,
  props,
  ...(masks.length && { masks }),
})

type Name = 'cel' | 'manga' | 'clearLine' | 'engraving' | 'blueprint' | 'watercolor' | 'painterly' | 'pixel' | 'neon'

/** Nine whole art styles. None names a mesh, or needs a special Canvas. */
export const looks: Readonly<Record<Name, LookDocument>> = /* @__PURE__ */ (() => ({
  cel: {
    version: 1,
    background: '#a9d8f5',
    layers: [
      step('ToonLayer', { steps: 2, threshold: 0.2, shadowColor: '#9a8fd0' }),
      step('RimLayer', { color: '#8a7a58', width: 0.35, softness: 0, lightSide: 1 }),
      step('InkLayer', { color: '#2a1830', width: 0.0032, creaseAngle: 1.05 }),
    ],
  },
  manga: {
    version: 1,
    background: '#ffffff',
    layers: [
      step('ToonLayer', { steps: 2, threshold: 0.2, shadowColor: 'black', specular: 0 }),
      step('HatchLayer', {
        pattern: 'dots',
        space: 'screen',
        cells: 170,
        ink: '#0c0c10',
        paper: 'white',
        darkest: 0.6,
      }),
      step('InkLayer', { color: '#0c0c10', width: 0.0036, swell: 0.5, borders: 'color', creaseAngle: 0.9 }),
    ],
  },
  clearLine: {
    version: 1,
    background: '#d7ecf0',
    layers: [
      step('TintLayer', { color: '#38332c', blend: 'screen' }),
      step('ToonLayer', { steps: 2, threshold: 0.05, shadowColor: '#d0ccdc', specular: 0 }),
      step('InkLayer', { color: '#16130f', width: 0.0026, borders: 'color' }),
    ],
  },
  engraving: {
    version: 1,
    background: '#f4ead2',
    layers: [
      step('HatchLayer', {
        pattern: 'cross',
        ink: '#2a1a12',
        paper: '#f4ead2',
        cells: 160,
        sketch: 0.25,
        exposure: 0.8,
        darkest: 0.75,
      }),
      step('InkLayer', { color: '#2a1a12', width: 0.0026, swell: 0.4, wobble: 0.15, borders: 'color' }),
    ],
    effects: [step('PaperEffect', { color: 'white', grain: 0.25, grainSize: 0.004, wobble: 0.1, bleed: 0.1 })],
  },
  blueprint: {
    version: 1,
    background: '#16448f',
    layers: [
      step('TintLayer', { color: 'white', metalness: 0, roughness: 1, flatten: true }),
      step('HatchLayer', { space: 'screen', sketch: 0, cells: 130, ink: '#6f9fe6', paper: '#1b52a8', darkest: 0.4 }),
      step('InkLayer', { color: '#f2f8ff', width: 0.0022, borders: 'color', creaseAngle: 0.5 }),
    ],
  },
  watercolor: {
    version: 1,
    background: '#fbf6ea',
    layers: [
      step('WatercolorLayer', {}),
      step('InkLayer', { color: '#4a4050', width: 0.002, wobble: 0.9, strength: 0.75, creaseAngle: 0.9 }),
    ],
    effects: [step('PaperEffect', { color: 'white' })],
  },
  painterly: {
    version: 1,
    background: '#e9d9b8',
    layers: [
      step('TintLayer', { color: '#30283a', blend: 'screen' }),
      step('ColorNoiseLayer', { space: 'model', cells: 9, hue: 0.35, value: 0.25 }),
      step('ToonLayer', { steps: 3, softness: 0.35, threshold: 0.1, shadowColor: '#7888f0', specular: 0, gradient: 1 }),
      step('HatchLayer', { cells: 70, sketch: 1, ink: '#4a3f9a', exposure: 0.5, strength: 0.45 }),
      step('InkLayer', {
        color: '#7a5a8a',
        blend: 'multiply',
        width: 0.004,
        wobble: 0.7,
        swell: 0.6,
        creaseAngle: 1.2,
      }),
    ],
    effects: [
      step('PointillismEffect', { strokeSize: 2.4, near: 0, depthMaskBase: 1000, colorJitter: 0.08, strength: 0.85 }),
    ],
  },
  pixel: {
    version: 1,
    background: '#6f8fd8',
    layers: [
      step('ToonLayer', { steps: 3, shadowColor: '#8078c8', specular: 0 }),
      step('InkLayer', { color: '#584868', blend: 'multiply', width: 0.0056, creaseAngle: 1.2 }),
    ],
    effects: [step('PixelArtEffect', { rows: 180 })],
  },
  neon: {
    version: 1,
    background: '#090618',
    layers: [
      step('RennetLayer', {
        center: [-0.2, -0.2, -0.2],
        minDist: 2.4,
        scale: 0.5,
        mixy: 0.7,
        top: '#00e5ff',
        bottom: '#ff1fb0',
        colFlip: 0.22,
        softness: 0,
        glow: 0.03,
      }),
      step('TintLayer', { color: '#34305a', blend: 'multiply', roughness: 1, metalness: 0 }),
      step('ToonLayer', { steps: 2, shadowColor: '#404080', specular: 0 }),
      step('InkLayer', { color: [40, 40, 40], blend: 'multiply', width: 0.0028, borders: 'color' }),
    ],
  },
}))()
