import type { Preview } from '@storybook/react-vite'
import { StoryFrame } from '../stories/support/StoryFrame.js'
import { theme } from './theme.js'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [
    (Story, { id, viewMode }) => (
      <StoryFrame key={id} inDocs={viewMode === 'docs'}>
        <Story />
      </StoryFrame>
    ),
  ],
  parameters: { layout: 'fullscreen', docs: { theme, codePanel: true } },
}

export default preview
