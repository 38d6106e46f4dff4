// The kit's only reads of WebGLRenderer's internals.
import type { IUniform, WebGLRenderer } from 'three'

export type Uniforms = Record<string, IUniform>

/** What the renderer keeps for each material, and what the kit adds to it. */
export interface MaterialRecord {
  __version?: number
  programs?: unknown
  currentProgram?: {
    program: WebGLProgram
    diagnostics?: object
    getUniforms(): { map: Record<string, { setValue(gl: unknown, value: unknown): void } | undefined> }
  }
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

/** three uploads a material's uniforms again only after a change of material or of program. */
export const forceUpload = ({ state }: WebGLRenderer): unknown => state.useProgram(null as never)

/** Makes three choose the program again if the last one was for another variant. */
export function selectVariant(record: MaterialRecord, variant: string): void {
  if ((record.rn_variant ?? '') !== variant) Object.assign(record, { rn_variant: variant, __version: undefined })
}

export type DrawArguments = Parameters<WebGLRenderer['renderBufferDirect']>
