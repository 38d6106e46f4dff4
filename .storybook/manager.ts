import { addons, type State } from 'storybook/manager-api'
import { theme } from './theme.js'

/** These have no snippet or prop table to show beneath them. */
const fillsThePage = /^(playground|lessons)--/

addons.setConfig({
  theme,
  bottomPanelHeight: 200,
  selectedPanel: 'storybook/docs/panel',
  layoutCustomisations: {
    showPanel: ({ storyId = '' }: State, isShown: boolean) => isShown && !fillsThePage.test(storyId),
  },
})
