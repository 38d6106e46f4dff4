// The kit's only reads of WebGLRenderer's internals.
import type { IUniform, Material, Texture, WebGLRenderer } from 'three'
import type { Method } from '../scene/intercept.js'

export type Uniforms = Record<string, IUniform>

export interface Program {
  program: WebGLProgram
  usedTimes: number
  diagnostics?: object
  isReady(): boolean
  getUniforms(): { map: Record<string, { cache: number[]; setValue(gl: unknown, value: unknown): void } | undefined> }
}

/** What the renderer keeps for each material, and what the kit adds to it. */
export interface MaterialRecord {
  __version?: number
  programs?: Map<string, Program>
  currentProgram?: Program
  uniforms?: Uniforms
  /** Of a point light's shadow material. */
  light?: unknown

  /** What, beyond the material's version, the program was selected for. */
  rn_variant?: unknown
  /** The uniforms that a user's hook was given last, and three's own at that time. */
  rn_latest?: Uniforms
  rn_seen?: Uniforms
}

export const recordOf = ({ properties }: WebGLRenderer, key: object): MaterialRecord =>
  properties.get(key) as MaterialRecord

/** Whether a library has put a record of its own in the place of three's for this draw, as InstancedMesh2 does. */
export function isRecordReplaced({ properties }: WebGLRenderer, key: object): boolean {
  const record = properties.get(key) as { rn_probe?: object }
  if (!properties.has(key)) return true
  const probe = {}
  properties.update(key, 'rn_probe', probe)
  return record.rn_probe !== probe
}

type Listeners = { dispose?: ((event: { target: object }) => void)[] } | undefined

/** Returns the old listeners. Overriding `addEventListener` instead would leave V8 slow on that material for good. */
export function swapListeners(material: Material, listeners: Listeners): Listeners {
  const target = material as { _listeners?: Listeners }
  const before = target._listeners
  target._listeners = listeners
  return before
}

/** three uploads a material's uniforms again only after a change of material or of program. */
export const forceUpload = ({ state }: WebGLRenderer): void => void state.useProgram(null as never)

/** Puts a texture in the unit that a sampler last had. Returns false until three has uploaded both. */
export function rebind(renderer: WebGLRenderer, { cache: [unit] }: { cache: number[] }, texture: Texture): boolean {
  const gl = renderer.getContext()
  const uploaded = renderer.properties.get(texture) as { __version?: number; __webglTexture: WebGLTexture }
  if (unit === undefined || uploaded.__version !== texture.version) return false
  ;(renderer.state.bindTexture as Method)(gl.TEXTURE_2D, uploaded.__webglTexture, gl.TEXTURE0 + unit)
  return true
}

/** Makes three choose the program again if the last one was for another variant. */
export function selectVariant(record: MaterialRecord, variant: string | number): void {
  if ((record.rn_variant ?? '') !== variant) Object.assign(record, { rn_variant: variant, __version: undefined })
}

export type DrawArguments = Parameters<WebGLRenderer['renderBufferDirect']>
