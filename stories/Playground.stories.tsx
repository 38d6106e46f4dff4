import type { Meta, StoryObj } from '@storybook/react-vite'
import { Workbench } from './playground/Workbench.js'

const meta: Meta = {
  title: 'Playground',
  globals: { renderer: 'webgl' },
  tags: ['!autodocs'],
}
export default meta

// Shared links hold this story's id, so its title and name must not change.
export const Playground: StoryObj = { render: () => <Workbench /> }
