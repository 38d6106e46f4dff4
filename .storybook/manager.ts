import { addons } from 'storybook/manager-api'
import { theme } from './theme.js'

addons.setConfig({ theme, bottomPanelHeight: 200, selectedPanel: 'storybook/docs/panel' })
