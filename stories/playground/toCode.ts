import { toJsx } from '../../src/leva/to-jsx.js'
import lightsSource from './copied/Lights.tsx?raw'
import withMaterialSource from './copied/withMaterial.ts?raw'
import { classNameOf, pictureMaterial, type Look } from './look.js'
import { parametersOf, textureProps, type Step } from './steps.js'
import type { Subject } from './subject.js'

const IMPORT = /^import \{ (.+) \} from '(.+)'\r?\n/gm

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)
const element = (open: string, children: string[]): string[] => [
  `<${open}>`,
  ...indent(children),
  `</${open.split(' ')[0]}>`,
]
const component = (head: string, hooks: string[], jsx: string[]): string =>
  [`${head}() {`, ...indent([...hooks, 'return (', ...indent(jsx), ')']), '}'].join('\n')

/** Escaped for a URL and then for a string, so that no file name can become code. */
const urlOf = (fileName: string): string => `'/${encodeURIComponent(fileName).replaceAll("'", '%27')}'`

/** Gathers a module's imports, and the helpers that it needs. */
class Module {
  readonly #imports = new Map<string, Set<string>>()
  readonly #helpers: string[] = []

  use(from: string, ...names: string[]): void {
    this.#imports.set(from, new Set([...(this.#imports.get(from) ?? []), ...names]))
  }

  include(source: string): void {
    for (const [, names, from] of source.matchAll(IMPORT)) this.use(from, ...names.split(', '))
    this.#helpers.push(source.replace(IMPORT, '').replace('export ', '').trim())
  }

  write(components: string[]): string {
    const imports = [...this.#imports].map(([from, names]) => {
      const once = [...names].filter((name) => !names.has(name.replace('type ', '')) || !name.startsWith('type '))
      return { from, line: `import { ${once.sort().join(', ')} } from '${from}'` }
    })
    const head = imports.sort((a, b) => a.from.localeCompare(b.from)).map(({ line }) => line)
    const packages = new Set(['three', ...imports.map(({ from }) => /^(@[^/]+\/)?[^/]+/.exec(from)![0])])
    packages.delete('rennet')
    head.unshift(`// Needs rennet, and: ${[...packages].sort().join(' ')}`)
    return `${[head.join('\n'), ...components, ...this.#helpers].join('\n\n')}\n`
  }
}

/** A list's elements, and the hooks that load the textures chosen for them. */
function writeSteps(module: Module, from: string, steps: Step[]): { hooks: string[]; jsx: string[] } {
  const hooks: string[] = []
  const jsx = steps.map((step, index) => {
    const { name, props } = step
    module.use(name === 'Bloom' ? '@react-three/postprocessing' : from, name)
    let text = toJsx(name, parametersOf(name), props)
    for (const prop of textureProps(step)) {
      const variable = `${prop}${index + 1}`
      module.use('@react-three/drei', 'useTexture')
      module.use('three', 'RepeatWrapping')
      hooks.push(
        `const ${variable} = useTexture('/${name}-${variable}.png') // The image that you chose for ${prop}.`,
        `${variable}.wrapS = ${variable}.wrapT = RepeatWrapping`,
      )
      if (prop === 'map') {
        module.use('three', 'SRGBColorSpace')
        hooks.push(`${variable}.colorSpace = SRGBColorSpace`)
      }
      text = text.replace(`={${prop}}`, `={${variable}}`)
    }
    return text
  })
  return { hooks, jsx }
}

function writeSubject(module: Module, subject: Subject, { material }: Look): { hooks: string[]; jsx: string[] } {
  const url = urlOf(subject.file.name)
  if ('map' in subject) {
    module.use('@react-three/drei', 'useTexture')
    module.use('three', 'DoubleSide')
    const parts = [
      `<planeGeometry args={[${subject.size.join(', ')}, 32, 32]} />`,
      `<${pictureMaterial(material)} map={map} side={DoubleSide} transparent />`,
    ]
    return { hooks: [`const map = useTexture(${url})`], jsx: element('mesh', parts) }
  }

  module.use('@react-three/drei', 'useGLTF')
  const hooks = [`const { scene } = useGLTF(${url})`]
  if (material !== 'own') {
    module.use('react', 'useMemo')
    module.use('three', classNameOf(material))
    module.include(withMaterialSource)
    hooks.push(`const model = useMemo(() => withMaterial(scene, ${classNameOf(material)}), [scene])`)
  }
  const placement = `scale={${subject.scale}} position={[${subject.position.join(', ')}]}`
  return { hooks, jsx: [`<primitive object={${material === 'own' ? 'scene' : 'model'}} ${placement} />`] }
}

/** A complete TSX module that draws what `Scene` draws. */
export function toCode(look: Look, subject: Subject): string {
  const module = new Module()
  module.use('@react-three/fiber', 'Canvas')
  module.use('@react-three/drei', 'OrbitControls')
  module.use('three', 'NeutralToneMapping')
  module.include(lightsSource)

  const base = writeSubject(module, subject, look)
  const layers = writeSteps(module, 'rennet', look.layers)
  const group = element('group', [...base.jsx, ...layers.jsx])
  const components = [component('export function Model', [...base.hooks, ...layers.hooks], group)]
  const scene = ['<Lights />', '<OrbitControls />', '<Model />']

  if (look.effects.length > 0) {
    module.use('@react-three/postprocessing', 'EffectComposer', 'ToneMapping')
    module.use('postprocessing', 'ToneMappingMode')
    const { hooks, jsx } = writeSteps(module, 'rennet/effects', look.effects)
    const passes = [...jsx, '<ToneMapping mode={ToneMappingMode.NEUTRAL} />']
    const composer = element('EffectComposer mergeMode="none" multisampling={4}', passes)
    components.push(component('export function Effects', hooks, composer))
    scene.push('<Effects />')
  }

  const canvas = [
    'Canvas',
    `camera={{ position: [${look.camera.join(', ')}], fov: 30 }}`,
    'gl={{ toneMapping: NeutralToneMapping }}',
    "style={{ height: '100vh' }}",
  ]
  return module.write([...components, component('export default function App', [], element(canvas.join(' '), scene))])
}
