import type { Preview } from '@storybook/react-vite'
import { isTest } from '../stories/support/quality.js'
import { StoryFrame } from '../stories/support/StoryFrame.js'
import { checkStory, watchErrors } from './checkStory.js'
import { DocsPage } from './DocsPage.js'
import { OnRenderer, rendererSwitch } from './rendererSwitch.js'
import { theme } from './theme.js'

const testViewport = { name: 'Test', styles: { width: '220px', height: '250px' } }

const preview: Preview = {
  ...rendererSwitch,
  tags: ['autodocs'],
  decorators: [
    (Story, { id, viewMode, globals }) => (
      <StoryFrame key={id} inDocs={viewMode === 'docs'}>
        <OnRenderer renderer={globals.renderer}>
          <Story />
        </OnRenderer>
      </StoryFrame>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    options: {
      storySort: {
        order: [
          'Gallery',
          'Looks',
          'Game',
          'Playground',
          'Rennet',
          'Dissolve',
          'Breathe',
          'Iridescent',
          'Concert',
          'Sway',
          'Recolor',
          'Pointillism',
          'Pixel art',
          'Palette',
          'Paper',
          'Effects',
          'Toon',
          'Rim',
          'Outline',
          'Ink',
          'Highlight',
          'Hatch',
          'Watercolor',
          'Island',
          'Whole models',
          'Own layers',
          'Aiming',
          'Recipes',
          '*',
          'Lessons',
          'Manual',
          [
            'Getting started',
            'Troubleshooting',
            'Looks',
            'The Playground',
            'Rennet',
            'Dissolve',
            'Breathe',
            'Iridescent',
            'Sway',
            'Recolor',
            'Pointillism',
            'Toon and Rim',
            'Outline, Ink and Highlight',
            'Hatch',
            'Watercolor and Paper',
            'Pixel art and Palette',
            'Water',
            'Fog and cloud shadows',
            'Materials and layers',
            'Aiming a layer',
            'Effects',
            'Recipes',
            'Exported models',
            'Other libraries and shaders',
            'Write your own layer',
            'Write your own effect',
            'Coming from Godot',
            '*',
            'Props',
            'Layer reference',
            'Without React',
            'WebGPU',
            'Limits',
            'Performance',
            'Compatibility',
            'Architecture',
            'Contributing',
          ],
        ],
      },
    },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { theme, page: DocsPage, codePanel: true },
    viewport: isTest ? { options: { test: testViewport } } : {},
  },
  // `npm run compat:no-webgpu` checks the stories on WebGPURenderer's WebGL back end.
  initialGlobals: {
    renderer: import.meta.env.VITE_NO_WEBGPU ? 'webgpu' : 'webgl',
    ...(isTest && { viewport: { value: 'test' } }),
  },
  beforeEach: () => (isTest ? watchErrors() : undefined),
  afterEach: ({ canvasElement, parameters }) => (isTest ? checkStory(canvasElement, parameters.subjects) : undefined),
}

export default preview
