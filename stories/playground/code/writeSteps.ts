import type { Texture } from 'three'
import { literal, toJsx } from '../../../src/leva/to-jsx.js'
import partsOfSource from '../copied/partsOf.ts?raw'
import { freeType } from '../look/migrate.js'
import { isDrawable, liesOnUvs, parametersOf, textureProps, type Step } from '../look/steps.js'
import { callText } from '../own/draft.js'
import type { OwnSource } from '../own/source.js'
import { element, indent, urlOf, type Module } from './Module.js'

export interface Written {
  hooks: string[]
  jsx: string[]
}

/** GLSL as a template literal, in which nothing can end the text or be run. */
function template(code: string): string[] {
  const lines = code.replace(/\\|`|\$(?=\{)/g, '\\$&').split(/\r?\n/)
  return indent(lines).with(-1, `  ${lines.at(-1)}\`,`)
}

/** Returns the component's name, which is no other's. */
function writeDefinition(module: Module, { name, period, parameters, glsl }: OwnSource): string {
  const variable = freeType(name, module.definitions)

  const calls = Object.entries(parameters).map(([key, call]) => `${key}: ${callText(call)},`)
  module.use('rennet', 'defineLayer', ...(calls.length ? ['param'] : []))
  const fields = [
    `name: '${variable.replace(/Layer$/, '')}',`,
    ...(calls.length ? ['parameters: {', ...indent(calls), '},'] : []),
    ...(period ? [`period: ${period},`] : []),
    'glsl: {',
    ...indent(Object.entries(glsl).flatMap(([stage, code]) => [`${stage}: \``, ...template(code)])),
    '},',
  ]
  module.definitions[variable] = [`const ${variable} = defineLayer({`, ...indent(fields), '})'].join('\n')
  return variable
}

/** A list's elements, and the hooks that load the textures chosen for them. */
export function writeSteps(module: Module, from: string, steps: Step[], isOnGltf: boolean): Written {
  const hooks: string[] = []
  let textures = 0

  function writeTexture(step: Step, prop: string): string {
    const variable = `texture${++textures}`
    module.use('@react-three/drei', 'useTexture')
    module.use('three', 'RepeatWrapping')
    hooks.push(
      `const ${variable} = useTexture(${urlOf((step.props[prop] as Texture).name)})`,
      `${variable}.wrapS = ${variable}.wrapT = RepeatWrapping`,
    )
    if (isOnGltf && liesOnUvs(step, prop)) hooks.push(`${variable}.flipY = false`)
    if (prop === 'map') {
      module.use('three', 'SRGBColorSpace')
      hooks.push(`${variable}.colorSpace = SRGBColorSpace`)
    }
    return `${prop}={${variable}}`
  }

  function writeExclude(names: string[]): string {
    module.use('@react-three/fiber', 'useThree')
    module.include(partsOfSource)
    const hook = 'const scene = useThree((state) => state.scene)'
    if (!hooks.includes(hook)) hooks.push(hook)
    return `exclude={partsOf(scene, ${literal(names)})}`
  }

  function write(step: Step): string[] {
    const name = step.own ? writeDefinition(module, step.own) : step.name
    if (!step.own) module.use(name === 'Bloom' ? '@react-three/postprocessing' : from, name)
    const excluded = (name.endsWith('Effect') && (step.props.exclude as string[] | undefined)) || []
    const ids = Object.keys(step.props).filter((prop) => parametersOf(step)[prop].kind === 'ids')
    const apart = [...textureProps(step), ...ids, ...(name.endsWith('Effect') ? ['exclude'] : [])]
    const props = Object.fromEntries(Object.entries(step.props).filter(([prop]) => !apart.includes(prop)))
    const open = [
      toJsx(name, parametersOf(step), props).slice(1, -' />'.length),
      ...textureProps(step).map((prop) => writeTexture(step, prop)),
      ...ids.map((prop) => `${prop}={${literal(step.props[prop])}}`),
      ...(excluded.length ? [writeExclude(excluded)] : []),
    ].join(' ')
    const masks = step.masks.filter(isDrawable).flatMap(write)
    return masks.length ? element(open, masks) : [`<${open} />`]
  }

  return { hooks, jsx: steps.flatMap(write) }
}
