import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig, type Plugin } from 'vitest/config'
import { launchOptions } from './tests/support/browser.js'
import viteConfig from './vite.config.ts'

/** At most two browser projects share a turn. Each keeps about a core busy. */
const inTurn = (name: string, groupOrder: number) => ({ name, sequence: { groupOrder }, fileParallelism: false })

const browser = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  provider: playwright({ launchOptions: launchOptions() }),
  instances: [{ browser: 'chromium' as const }],
})

/** Files, or tags of stories, that `npm test` leaves to `npm run test:all`. */
const onlyInFull = (...files: string[]): string[] => (process.env.VITE_EVERY_LAYER ? [] : files)

const ALWAYS_ON_WEBGPU = ['own-layers', 'stages', 'masks', 'idioms', 'exclude', 'passes', 'bake', 'looks', 'untouched']

const displayNodes = ['Bloom', 'Outline', 'RGBShift', 'SMAA'].map((name) => `three/addons/tsl/display/${name}Node.js`)

/** Points the shared suites at the WebGPU entries, and at the helpers for that renderer. */
const onWebGPU: Plugin = {
  name: 'rennet:on-webgpu',
  enforce: 'pre',
  transform: (code, id) =>
    /\/(tests\/(pixels|react|support)|stories\/snippets\/(effects|game))\//.test(id)
      ? code
          .replace(/from 'rennet(\/vanilla)?(\/effects)?'/g, "from 'rennet$1/webgpu$2'")
          .replace(/from '\.[./\w]*\/(renderer|composer)\.js'/g, "from '/tests/webgpu/support/$1.js'")
          .replace("from '@react-three/postprocessing'", "from '/tests/webgpu/support/postprocessing.jsx'")
      : undefined,
}

const onWebGL = (test: object) => ({
  extends: true as const,
  // Finding a dependency late would reload the page in mid-test.
  optimizeDeps: {
    force: true,
    include: ['react/jsx-dev-runtime', '@three.ez/instanced-mesh', '@pixiv/three-vrm-materials-mtoon'],
  },
  test: { ...test, browser: browser() },
})

/** A project that runs some suites on one of WebGPURenderer's back ends. */
const onBackEnd = (backEnd: string, turn: object, include: string[]) => ({
  extends: true as const,
  optimizeDeps: { force: true, include: ['react/jsx-dev-runtime', 'three/webgpu', 'three/tsl', ...displayNodes] },
  plugins: [onWebGPU],
  test: {
    ...turn,
    include,
    provide: { backEnd },
    browser: browser(),
  },
})

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      testTimeout: 90_000,
      tags: [{ name: 'slow', description: 'Runs in `npm run test:all`, and not in `npm test`.' }],
      projects: [
        { extends: true, test: { ...inTurn('unit', 1), include: ['tests/unit/**/*.test.js'] } },
        onWebGL({
          ...inTurn('pixels', 2),
          include: ['tests/{pixels,react}/**/*.test.{js,jsx}'],
          exclude: onlyInFull(
            'tests/react/{libraries,must-hold-{tree,props,composer}}.test.jsx',
            'tests/pixels/{limits,must-hold-{materials,meshes,hatch,sequences,breathe,recolor,plants,models}}.test.js',
          ),
        }),
        {
          extends: true,
          optimizeDeps: { force: true },
          plugins: [storybookTest({ tags: { exclude: onlyInFull('slow') } })],
          test: { ...inTurn('stories', 3), setupFiles: 'tests/support/stop-drawing.js', browser: browser() },
        },
        onBackEnd('WebGPU', inTurn('webgpu', 2), [
          'tests/webgpu/*.test.{js,jsx}',
          'tests/pixels/{own-effects,palette,paper,pixel-art}.test.js',
          'tests/pixels/{outline,ink,highlight,toon}.test.js',
          `tests/pixels/must-hold-{${ALWAYS_ON_WEBGPU}}.test.js`,
        ]),
        // `npm test` leaves these two out. The parity suite draws each layer on both back ends.
        onBackEnd('WebGPU', inTurn('webgpu-rest', 6), [
          `tests/pixels/must-hold-!(${ALWAYS_ON_WEBGPU.join('|')}).test.js`,
          'tests/react/must-hold-*.test.jsx',
        ]),
        onBackEnd('WebGL', inTurn('fallback', 6), [
          'tests/webgpu/node-materials.test.js',
          'tests/pixels/{ink,highlight,toon}.test.js',
          'tests/pixels/must-hold-*.test.js',
        ]),
        { extends: true, test: { ...inTurn('package', 2), include: ['tests/package/**/*.test.js'] } },
        {
          extends: true,
          test: {
            ...inTurn('site', 3),
            include: ['tests/site/**/*.test.js'],
            exclude: onlyInFull('tests/site/tour.test.js'),
            globalSetup: 'tests/support/serve-site.js',
          },
        },
      ],
    },
  }),
)
