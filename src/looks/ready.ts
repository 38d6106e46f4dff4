// The ready looks. Their sizes are shares of the frame or of the model, so they hold at any scale.
import { storybook } from '../techniques/palette/palettes.js'
import type { LookDocument, LookStep } from './document.js'

const step = (type: string, props: LookStep['props'], ...masks: LookStep[]): LookStep => ({
  type,
  props,
  ...(masks.length && { masks }),
})

/** Flat shading loses the gloss and the gradients that carried some of the light. This gives it back, a little warmer. */
const brighter = (...color: number[]): LookStep => step('TintLayer', { color, blend: 'multiply' })

type Name = 'cel' | 'manga' | 'clearLine' | 'engraving' | 'blueprint' | 'watercolor' | 'painterly' | 'pixel' | 'neon'

/** Nine whole art styles. None names a mesh, or needs a special Canvas. */
export const looks: Readonly<Record<Name, LookDocument>> = /* @__PURE__ */ (() => ({
  cel: {
    version: 1,
    background: '#a9d8f5',
    layers: [
      brighter(1.2, 1.17, 1.1),
      step('ToonLayer', { steps: 2, threshold: 0.2, shadowColor: '#8f84d0' }),
      step('RimLayer', { color: '#8a7a58', width: 0.35, softness: 0, lightSide: 1 }),
      step('InkLayer', { color: '#2a1830', width: 0.0036, creaseAngle: 1.05 }),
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
        exposure: 1.1,
        darkest: 0.5,
      }),
      step('InkLayer', { color: '#0c0c10', width: 0.0044, swell: 0.3, borders: 'color' }),
    ],
  },
  clearLine: {
    version: 1,
    background: '#cfeaf0',
    layers: [
      step('TintLayer', { color: '#2c261a', blend: 'screen', metalness: 0 }),
      brighter(1.35, 1.28, 1.1),
      step('ToonLayer', { steps: 2, threshold: 0.05, shadowColor: '#c4c4e0', specular: 0 }),
      step('InkLayer', { color: '#16130f', width: 0.003, borders: 'color' }),
    ],
  },
  engraving: {
    version: 1,
    background: '#f4ead2',
    layers: [
      step('HatchLayer', {
        ink: '#2a1a12',
        paper: '#f4ead2',
        cells: 160,
        sketch: 0.15,
        angle: 0.5,
        exposure: 0.9,
        darkest: 0.6,
      }),
      step('InkLayer', { color: '#2a1a12', width: 0.0034, swell: 0.3, borders: 'color' }),
    ],
    effects: [step('PaperEffect', { color: 'white', grain: 0.25, grainSize: 0.004, wobble: 0.1, bleed: 0.1 })],
  },
  blueprint: {
    version: 1,
    background: '#16448f',
    layers: [
      step('TintLayer', { color: 'white', metalness: 0, roughness: 1, flatten: true }),
      step('HatchLayer', { space: 'screen', sketch: 0, cells: 130, ink: '#5f90dc', paper: '#1b52a8', darkest: 0.4 }),
      step('InkLayer', { color: '#f2f8ff', width: 0.002, borders: 'color' }),
    ],
  },
  watercolor: {
    version: 1,
    background: '#fbf6ea',
    layers: [
      step('WatercolorLayer', {}),
      step('InkLayer', { color: '#3b3440', width: 0.0024, wobble: 0.8, strength: 0.85, creaseAngle: 0.9 }),
    ],
    effects: [step('PaperEffect', { color: 'white', wobble: 0.25, bleed: 0.25 })],
  },
  painterly: {
    version: 1,
    background: '#f0dcb4',
    layers: [
      step('TintLayer', { color: '#282430', blend: 'screen' }),
      brighter(1.35, 1.25, 1),
      step('ColorNoiseLayer', { space: 'model', cells: 6, hue: 0.18, value: 0.14 }),
      step('ToonLayer', { steps: 3, softness: 0.35, threshold: 0.1, shadowColor: '#7890e8', specular: 0, gradient: 1 }),
      step('HatchLayer', { cells: 60, sketch: 1, ink: '#3c50a8', exposure: 1.1, strength: 0.2 }),
      step('InkLayer', {
        color: '#80608c',
        blend: 'multiply',
        width: 0.0045,
        wobble: 0.6,
        swell: 0.4,
        creaseAngle: 1.1,
      }),
    ],
    effects: [
      step('PointillismEffect', { strokeSize: 2.2, near: 0, depthMaskBase: 1000, colorJitter: 0.1, strength: 0.65 }),
    ],
  },
  pixel: {
    version: 1,
    background: '#8cc4ec',
    layers: [
      brighter(1.12, 1.1, 1.05),
      step('ToonLayer', { steps: 3, shadowColor: '#7068c0', specular: 0 }),
      step('InkLayer', { color: '#584868', blend: 'multiply', width: 0.004, creaseAngle: 0.9, ridges: 0.7 }),
    ],
    effects: [step('PixelArtEffect', { rows: 180, palette: storybook as string[], dither: 0 })],
  },
  neon: {
    version: 1,
    background: '#090618',
    layers: [
      // From a centre beyond black, every colour curdles all the way: light ones to cyan, and dark ones to magenta.
      step('RennetLayer', {
        center: [-1, -1, -1],
        minDist: 3.5,
        scale: 0.17,
        mixy: 0.75,
        top: '#00e5ff',
        bottom: '#ff1fb0',
        colFlip: 0.22,
        softness: 0,
        glow: 0.018,
      }),
      step('TintLayer', { color: '#2c2450', blend: 'multiply', roughness: 1, metalness: 0 }),
      step('ToonLayer', { steps: 2, shadowColor: '#404080', specular: 0 }),
      step('InkLayer', { color: [45, 45, 45], blend: 'multiply', width: 0.0026, borders: 'color' }),
    ],
  },
}))()
