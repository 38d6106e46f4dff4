import type { StorybookConfig } from '@storybook/react-vite'
import { manualIndexer, manualPlugin } from './manual.ts'
import { standInsPlugin } from './standIns.ts'

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  // Scratch stories are git-ignored drafts: they can be browsed, but are not tests.
  stories: process.env.VITEST
    ? ['../stories/**/!(*.scratch).stories.tsx']
    : ['../stories/*.mdx', '../stories/**/*.stories.tsx', '../docs/*.md'],
  experimental_indexers: (indexers = []) => [manualIndexer, ...indexers],
  addons: ['@storybook/addon-docs', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  // A canvas has no use for the tools that inspect a page.
  features: {
    actions: false,
    backgrounds: false,
    changeDetection: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: { reactDocgen: false },
  // The root config's `build` describes the library, with React and three left out.
  viteFinal: (vite) => ({
    ...vite,
    plugins: [manualPlugin, standInsPlugin, ...(vite.plugins ?? [])],
    build: { ...vite.build, lib: false, rolldownOptions: { ...vite.build?.rolldownOptions, external: [], output: {} } },
  }),
}

export default config
