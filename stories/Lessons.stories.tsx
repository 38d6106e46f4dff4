import type { Meta, StoryObj } from '@storybook/react-vite'
import { breatheLesson } from './lessons/breathe.js'
import { colorNoiseLesson } from './lessons/color-noise.js'
import { dissolveLesson } from './lessons/dissolve.js'
import { checkSteps } from './lessons/frame/checkSteps.js'
import type { Lesson } from './lessons/frame/lesson.js'
import { Stepper } from './lessons/frame/Stepper.js'
import { hatchLesson } from './lessons/hatch.js'
import { highlightLesson } from './lessons/highlight.js'
import { inkLesson } from './lessons/ink.js'
import { iridescentLesson } from './lessons/iridescent.js'
import { outlineLesson } from './lessons/outline.js'
import { pipelineLesson } from './lessons/pipeline.js'
import { pixelArtLesson } from './lessons/pixel-art.js'
import { pointillismLesson } from './lessons/pointillism.js'
import { recolorLesson } from './lessons/recolor.js'
import { rennetLesson } from './lessons/rennet.js'
import { rimLesson } from './lessons/rim.js'
import { swayLesson } from './lessons/sway.js'
import { toonLesson } from './lessons/toon.js'
import { watercolorLesson } from './lessons/watercolor.js'
import { isTest } from './support/index.js'

const meta: Meta = { title: 'Lessons', globals: { renderer: 'webgl' }, tags: ['!autodocs'] }
export default meta

const teach = (lesson: Lesson): StoryObj => ({
  render: () => <Stepper lesson={lesson} />,
  play: isTest ? ({ canvasElement }) => checkSteps(canvasElement) : undefined,
})

export const HowAShaderRuns: StoryObj = { ...teach(pipelineLesson), name: 'How a shader runs' }
export const Toon: StoryObj = teach(toonLesson)
export const Rim: StoryObj = teach(rimLesson)
export const Rennet: StoryObj = teach(rennetLesson)
export const Dissolve: StoryObj = teach(dissolveLesson)
export const Breathe: StoryObj = teach(breatheLesson)
export const Iridescent: StoryObj = teach(iridescentLesson)
export const Sway: StoryObj = teach(swayLesson)
export const Recolor: StoryObj = teach(recolorLesson)
export const Pointillism: StoryObj = teach(pointillismLesson)
export const PixelArt: StoryObj = { ...teach(pixelArtLesson), name: 'Pixel art' }
export const ColorNoise: StoryObj = { ...teach(colorNoiseLesson), name: 'ColorNoise' }
export const Hatch: StoryObj = teach(hatchLesson)
export const Outline: StoryObj = teach(outlineLesson)
export const Ink: StoryObj = teach(inkLesson)
export const Highlight: StoryObj = teach(highlightLesson)
export const Watercolor: StoryObj = teach(watercolorLesson)
