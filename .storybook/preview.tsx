import type { Preview } from '@storybook/react-vite'
import { isTest } from '../stories/support/quality.js'
import { StoryFrame } from '../stories/support/StoryFrame.js'
import { checkStory, watchErrors } from './checkStory.js'
import { DocsPage } from './DocsPage.js'
import { theme } from './theme.js'

const testViewport = { name: 'Test', styles: { width: '400px', height: '400px' } }

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [
    (Story, { id, viewMode }) => (
      <StoryFrame key={id} inDocs={viewMode === 'docs'}>
        <Story />
      </StoryFrame>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { theme, page: DocsPage, codePanel: true },
    viewport: isTest ? { options: { test: testViewport } } : {},
  },
  initialGlobals: isTest ? { viewport: { value: 'test' } } : {},
  beforeEach: () => (isTest ? watchErrors() : undefined),
  afterEach: ({ canvasElement }) => (isTest ? checkStory(canvasElement) : undefined),
}

export default preview
