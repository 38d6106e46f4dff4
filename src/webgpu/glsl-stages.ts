// Puts the `glsl` bodies of a stack into one module for each shader, in which every stage is a function.
import type { Node } from 'three/webgpu'
import { TECHNIQUE } from '../core/layer.js'
import { distinct, link, nameIn, scopesOf } from '../core/link.js'
import { STATE } from '../core/parameter-state.js'
import type { Plan } from '../core/plan.js'
import { fieldsIn, fieldsOf, typeOf, VERTEX_STAGES, writtenIn, type Stage } from '../core/stages.js'
import { GlslError, GlslModule, type Declaration } from './glsl/module.js'
import { nextPrefix } from './glsl-library.js'
import { declareInputs, inputOf, type MapOf } from './glsl-inputs.js'
import { buildPlain, standInOf } from './internals.js'
import type { LayerOrMask, Place } from './part.js'

interface Source {
  code: string
  self?: LayerOrMask
}

/** The fields that a stage of a `glsl` body writes. */
export function writtenBy(self: LayerOrMask, stage: Stage | 'mask'): string[] {
  const code = self[TECHNIQUE].codeOf(self[STATE])
  return writtenIn(code.stages[stage]!, stage, stage === 'vertex' ? code.vertexHead : code.fragmentHead)
}

/** A stage as a GLSL function, whose parameters are the fields that the stage names, in their order. */
function functionOf(self: LayerOrMask, stage: Stage | 'mask', text: string): string {
  const [names, written] = [fieldsIn(text), writtenBy(self, stage)]
  const parameters = names.map((name) => `${written.includes(name) ? 'inout ' : ''}${typeOf(name)} rn_${name}`)
  const members = names.map((name) => `${typeOf(name)} ${name};`).join('')
  return `void $rn${stage}(${parameters}) {
    ${members && `struct RnSurface {${members}} surface = RnSurface(${names.map((name) => `rn_${name}`)});`}
    {\n${text}\n}
    ${written.map((name) => `rn_${name} = surface.${name};`).join('')}
  }`
}

/** The heads and the functions that one body has in one of the shaders. */
function textsOf(self: LayerOrMask, side: Place['side'], aimsVertex: boolean): string[] {
  const code = self[TECHNIQUE].codeOf(self[STATE])
  const isAtVertex = (text: string): boolean =>
    fieldsIn(text).every((name) => /^(mask|place)$/.test(name) || fieldsOf('vertex').includes(name))
  const runs = ([stage, text]: [string, string]): boolean =>
    stage === 'mask'
      ? side === 'fragment' || (aimsVertex && isAtVertex(text))
      : VERTEX_STAGES.includes(stage as never) === (side === 'vertex')
  const functions = Object.entries(code.stages)
    .filter(runs)
    .map(([stage, text]) => functionOf(self, stage as Stage, text))
  return functions.length ? [...code[`${side}Head`], ...functions] : []
}

/** Logs an error at its line of a definition. The mesh is then drawn without its layers. */
function refuse({ builder }: Place, { code, self }: Source, line: number, reason: string): never {
  const lines = code.split('\n').slice(0, line).reverse()
  const state = self![STATE]
  // An error in the kit's own lines, such as a missing semicolon's, is blamed on the author's last line.
  const place = lines.map((each) => self![TECHNIQUE].trace!(each, state)).find(Boolean) ?? 'glsl'
  state.warn(place, `${place}\n${reason.replace(/\brn\d+(m\d+)?_/g, '$')}`, 'error')
  standInOf(builder).binding.isRefused = true
  return buildPlain()
}

/** Makes a `Place`'s `runGlsl`. The module is parsed when the first stage runs. */
export function glslRunner(plan: Plan, mapOf: MapOf): Place['runGlsl'] {
  const scopes = scopesOf(plan).filter(({ self }) => self[TECHNIQUE].glsl)
  let module: GlslModule | undefined

  function createModule(at: Place): GlslModule {
    const uniforms = new Map<string, () => Node>()
    const declarations = new Set<string>()
    const linked = scopes.flatMap((scope) => {
      const { self, layer } = scope
      const aimsVertex = plan.parts[plan.layers.indexOf(layer)].some((part) => part.vertex)
      return textsOf(self, at.side, aimsVertex).map((text): Source => {
        const code = link(text, scope, (declaration, name) => {
          declarations.add(declaration)
          if (name) uniforms.set(nameIn(scope, name), () => at.nodesOf(self)[name])
        })
        return { code, self }
      })
    })
    const sources = [
      { code: [declareInputs(at, mapOf), ...declarations].join('\n') },
      ...distinct(linked, ({ code }) => code),
    ]

    function resolve(declaration: Declaration): Node {
      const node = uniforms.get(declaration.name)?.() ?? inputOf(declaration, at.builder, mapOf)
      if (node) return node
      const declares = (text: string): boolean => new RegExp(`\\buniform\\b[^;]*\\b${declaration.name}\\b`).test(text)
      const source = linked.find(({ code }) => declares(code))!
      const reason = `Nothing gives the uniform ${declaration.name} a value on WebGPURenderer. Make it a parameter.`
      return refuse(at, source, 1 + source.code.split('\n').findIndex(declares), reason)
    }
    return new GlslModule({ stage: at.side, sources, prefix: nextPrefix(at.builder), resolve })
  }

  return function (this: Place, self, stage, surface) {
    const text = self[TECHNIQUE].codeOf(self[STATE]).stages[stage]!
    const { prefix } = scopes.find((scope) => scope.self === self)!
    const args = fieldsIn(text).map((name) => surface[name])
    try {
      ;(module ??= createModule(this)).call(`${prefix}rn${stage}`, ...args)
    } catch (error) {
      if (!(error instanceof GlslError)) throw error
      refuse(this, { self, ...error.source }, error.line, error.reason)
    }
  }
}
