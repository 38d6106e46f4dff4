// Compiles a layer away from the picture, so that broken code never reaches it.
import { applyLayers, defineLayer } from 'rennet/vanilla'
import {
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  type Material,
} from 'three'
import { spareRenderer } from '../files/spareRenderer.js'
import { componentOf, stages, type OwnSource, type Tab } from './source.js'

export interface Problem {
  tab: Tab
  line: number
  message: string
}

const lineWith = (text = '', word: string | undefined): number =>
  1 +
  Math.max(
    0,
    text
      .split('\n')
      .findIndex((line) => word && line.split(/[^\w$.]/).some((each) => each === word || each.startsWith(`${word}.`))),
  )

/** The kit's own messages name a stage and a word in it, or else a parameter. */
function fromKit({ message }: Error, source: OwnSource, parametersText: string): Problem {
  const cause = message.replace(/^\w+: /, '')
  const [, stage, rest] = /^glsl\.(\w+) (.*)/s.exec(cause) ?? []
  if (stage) {
    const tab = stage as (typeof stages)[number]
    return { tab, line: lineWith(source.glsl[tab], /\$\w+|surface(\.\w+)?/.exec(rest)?.[0]), message: `it ${rest}` }
  }
  const key = /(?:called|parameter|default of) (?!can't)(\w+)/.exec(cause)?.[1]
  return {
    tab: /body is empty/.test(cause) ? 'color' : 'parameters',
    line: lineWith(parametersText, key),
    message: cause,
  }
}

/** Each line of a stage ends in a mark of where it came from. An error in the kit's code belongs to the last before it. */
function fromCompiler(gl: WebGLRenderingContext, shader: WebGLShader): Problem[] {
  const lines = gl.getShaderSource(shader)!.split('\n')
  return [...gl.getShaderInfoLog(shader)!.matchAll(/^ERROR: \d+:(\d+): (.*)/gm)].flatMap(([, at, message]) => {
    const marked =
      lines.slice(0, +at).findLast((line) => line.includes('//@')) ?? lines.find((line) => line.includes('//@'))
    const [, tab, line] = /\/\/@(\w+):(\d+)/.exec(marked ?? '') ?? []
    return tab ? [{ tab: tab as Tab, line: +line, message: message.replace(/\brn\d+_/g, '$') }] : []
  })
}

/** The linker gives no line, but it names the varying that the vertex shader lacks. */
function fromLinker(log: string, { glsl }: OwnSource): Problem {
  const varying = /varying '?(\w+)/.exec(log)?.[1]
  const written = stages.filter((stage) => glsl[stage])
  const tab = written.find((stage) => varying && glsl[stage]!.includes(varying)) ?? written[0]
  return { tab, line: lineWith(glsl[tab], varying), message: log.replaceAll('\0', '').trim() }
}

export function problemsOf(
  source: OwnSource,
  parametersText = '',
  material: Material = new MeshStandardMaterial(),
): Problem[] {
  const renderer = spareRenderer()
  const problems: Problem[] = []
  renderer.debug.onShaderError = (gl, program, ...shaders) => {
    problems.push(...shaders.flatMap((shader) => fromCompiler(gl, shader)))
    if (!problems.length) problems.push(fromLinker(gl.getProgramInfoLog(program)!, source))
  }
  const mesh = new Mesh(new BoxGeometry(), material)
  mesh.frustumCulled = false
  let remove
  try {
    const Layer = defineLayer(componentOf(source).definition as never) as unknown as new () => never
    remove = applyLayers(mesh, [new Layer()])
    renderer.render(new Scene().add(mesh, new DirectionalLight()), new PerspectiveCamera())
  } catch (error) {
    if (!problems.length) problems.push(fromKit(error as Error, source, parametersText))
  } finally {
    remove?.()
    mesh.geometry.dispose()
    mesh.material.dispose()
  }
  return problems
}

const known = new WeakMap<OwnSource, Map<string, Problem[]>>()

/** The problems on some materials of a source that compiles on a standard one. Each kind declares other names. */
export function problemsOn(source: OwnSource, materials: Material[]): Problem[] {
  if (!known.has(source)) known.set(source, new Map([['MeshStandardMaterial false', []]]))
  const byKind = known.get(source)!
  for (const material of materials) {
    const flatShading = 'flatShading' in material && !!material.flatShading
    const kind = `${material.type} ${flatShading}`
    const Base = material.constructor as new () => Material
    if (!byKind.has(kind)) byKind.set(kind, problemsOf(source, '', Object.assign(new Base(), { flatShading })))
    if (byKind.get(kind)!.length) return byKind.get(kind)!
  }
  return []
}
