import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions } from './tests/support/browser.js'
import viteConfig from './vite.config.ts'

/** Each project runs by itself, in this order: software rendering needs every core that there is. */
const inTurn = (name: string, groupOrder: number) => ({ name, sequence: { groupOrder }, fileParallelism: false })

const browser = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  provider: playwright({ launchOptions: launchOptions() }),
  instances: [{ browser: 'chromium' as const }],
})

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      testTimeout: 90_000,
      projects: [
        { extends: true, test: { ...inTurn('unit', 1), include: ['tests/unit/**/*.test.js'] } },
        {
          extends: true,
          // Finding a dependency late would reload the page in mid-test.
          optimizeDeps: { force: true, include: ['react/jsx-dev-runtime'] },
          test: { ...inTurn('pixels', 2), include: ['tests/{pixels,react}/**/*.test.{js,jsx}'], browser: browser() },
        },
        {
          extends: true,
          optimizeDeps: { force: true },
          plugins: [storybookTest()],
          test: { ...inTurn('stories', 3), browser: browser() },
        },
        { extends: true, test: { ...inTurn('package', 4), include: ['tests/package/**/*.test.js'] } },
        {
          extends: true,
          test: {
            ...inTurn('site', 5),
            include: ['tests/site/**/*.test.js'],
            globalSetup: 'tests/support/serve-site.js',
          },
        },
      ],
    },
  }),
)
