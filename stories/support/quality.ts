function detectSoftwareRenderer(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2')
  const info = gl?.getExtension('WEBGL_debug_renderer_info')
  const name = gl && info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : ''
  gl?.getExtension('WEBGL_lose_context')?.loseContext()
  return /swiftshader|llvmpipe|software|basic render/i.test(name)
}

/** True where there is no GPU. Scenes lower their counts by it. */
export const isSoftwareRenderer: boolean = detectSoftwareRenderer()

/** True while stories run as tests. */
export const isTest: boolean = '__vitest_browser__' in globalThis

/** A `dpr` for scenes that don't move: they can afford supersampling, which keeps thin lines smooth. */
export const stillDpr: number = isTest ? 1 : isSoftwareRenderer ? 1.5 : 2
