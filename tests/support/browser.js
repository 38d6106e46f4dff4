import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

function find() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)))
  return [...onPath, ...usualPlaces, chromium.executablePath()].find((file) => existsSync(file))
}

function findOrInstall() {
  const setting = process.env.CHROME_PATH
  if (setting && !existsSync(setting)) throw new Error(`CHROME_PATH is ${setting}, but there is no such file.`)
  const found = setting || find()
  if (found) return found

  const useApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')
  const command = useApt
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
    : 'npx playwright install chromium --no-shell'
  try {
    execSync(command, { stdio: 'inherit' })
  } catch (cause) {
    throw new Error(`No browser was found and \`${command}\` failed. Install Chrome or set CHROME_PATH.`, { cause })
  }
  return find()
}

const WITH_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
]
/** The CPU lays a page's parts together several times as fast as a software GPU does, but it shows no WebGPU canvas. */
const WITHOUT_WEBGPU = ['--disable-gpu-compositing', '--disable-blink-features=WebGPU']

/** With one pipeline cache for all contexts, SwiftShader optimises each shader once. That is half of what a link takes. */
const ONE_PIPELINE_CACHE = [
  '--enable-angle-features=preferGlobalPipelineCache',
  '--disable-angle-features=warmUpPipelineCacheAtLink,supportsGraphicsPipelineLibrary',
]

/** Playwright's options for a Chromium that draws in software, so that every machine gives the same pixels. */
export const launchOptions = ({ webgpu = true } = {}) => ({
  executablePath: findOrInstall(),
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    ...ONE_PIPELINE_CACHE,
    ...(webgpu ? WITH_WEBGPU : WITHOUT_WEBGPU),
    '--autoplay-policy=no-user-gesture-required',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    '--js-flags=--expose-gc',
  ],
})
