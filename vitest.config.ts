// A test's folder says where it runs. tests/support/deal.js samples the large matrices.
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig, type Plugin } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { launchOptions } from './tests/support/browser.js'
import viteConfig from './vite.config.ts'

const FOR_BOTH_RENDERERS = 'conformance|techniques|react'

const filesIn = (folders: string) => [`tests/@(${folders})/*.test.{js,jsx}`]

const browser = (webgpu: boolean) => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  provider: playwright({ launchOptions: launchOptions({ webgpu }) }),
  instances: [{ browser: 'chromium' as const }],
})

const displayNodes = ['Bloom', 'Outline', 'RGBShift', 'SMAA'].map((name) => `three/addons/tsl/display/${name}Node.js`)

/** Points the shared suites at the WebGPU entries, and at the helpers for that renderer. */
const onWebGPU: Plugin = {
  name: 'rennet:on-webgpu',
  enforce: 'pre',
  transform: (code, id) =>
    /\/(tests\/(conformance|techniques|react|support)|stories\/snippets\/effects)\//.test(id)
      ? code
          .replace(/from 'rennet(\/vanilla)?(\/effects)?'/g, "from 'rennet$1/webgpu$2'")
          .replace(/from '\.[./\w]*\/(renderer|composer)\.js'/g, "from '/tests/webgpu/support/$1.js'")
          .replace("from '@react-three/postprocessing'", "from '/tests/webgpu/support/postprocessing.jsx'")
      : undefined,
}

/** Finding a dependency late would reload the page in mid-test. */
const prebundle = (...include: string[]) => ({ force: true, include: ['react/jsx-dev-runtime', ...include] })

const [first, later] = [1, 2].map((groupOrder) => ({ sequence: { groupOrder } }))

/** Its files share a page, so they keep one order. */
const onRenderer = (name: string, folders: string) => ({
  name,
  include: filesIn(folders),
  ...first,
  setupFiles: 'tests/support/each-file.js',
  isolate: false,
  browser: browser(!process.env.VITE_NO_WEBGPU),
})

const onWebGPURenderer = (name: string, folders: string) => ({
  extends: true as const,
  optimizeDeps: prebundle('three/webgpu', 'three/tsl', ...displayNodes),
  plugins: [onWebGPU],
  test: onRenderer(name, folders),
})

class ByName extends BaseSequencer {
  override sort = async (files: TestSpecification[]) => files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId))
}

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      testTimeout: 180_000,
      // Each project keeps about a core busy. They run in two turns, since more of them at once slow each other down.
      fileParallelism: false,
      sequence: { sequencer: ByName },
      projects: [
        { extends: true, test: { name: 'unit', ...later, include: filesIn('unit') } },
        {
          extends: true,
          test: { name: 'package', ...later, include: filesIn('package'), globalSetup: 'tests/support/build.js' },
        },
        {
          extends: true,
          test: { name: 'site', ...later, include: filesIn('site'), globalSetup: 'tests/support/serve-site.js' },
        },
        {
          extends: true,
          optimizeDeps: prebundle('@three.ez/instanced-mesh', '@pixiv/three-vrm-materials-mtoon'),
          test: onRenderer('webgl', `${FOR_BOTH_RENDERERS}|webgl`),
        },
        onWebGPURenderer('webgpu', FOR_BOTH_RENDERERS),
        // As part of the project above, these would run on alone at the end, with a core idle.
        onWebGPURenderer('webgpu-own', 'webgpu'),
        {
          extends: true,
          optimizeDeps: prebundle(),
          plugins: [storybookTest()],
          test: { name: 'stories', ...later, isolate: false, browser: browser(false) },
        },
      ],
    },
  }),
)
