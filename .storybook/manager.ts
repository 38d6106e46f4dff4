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

// After a link with an #anchor, Storybook pushes the same address again, which would leave Back nothing to do.
const pushState = history.pushState.bind(history)
history.pushState = (state, unused, url) =>
  url && new URL(url, location.href).href === location.href
    ? history.replaceState(state, unused, url)
    : pushState(state, unused, url)
