import type { ReactNode } from 'react'
import { lightNames, materialNames, projections, type Look, type MaterialName } from './look/look.js'
import type { Session } from './look/useSession.js'

interface SceneSettingsProps extends Pick<Session, 'look' | 'edit'> {
  isWebGPU: boolean
  onRenderer: (isWebGPU: boolean) => void
  isSplit: boolean
  onSplit: (isSplit: boolean) => void
}

export function SceneSettings({ look, edit, isWebGPU, onRenderer, isSplit, onSplit }: SceneSettingsProps): ReactNode {
  return (
    <section className="playground-settings" aria-label="Scene">
      <label>
        <h2>Material</h2>
        <select
          aria-label="Base material"
          value={look.material}
          onChange={({ target: { value } }) => edit(() => ({ material: value as MaterialName }))}
        >
          {materialNames.map((name) => (
            <option key={name} value={name}>
              {name === 'own' ? 'its own' : name}
            </option>
          ))}
        </select>
      </label>
      <label>
        <h2>Light</h2>
        <select
          aria-label="Light"
          value={look.lights}
          onChange={({ target: { value } }) => edit(() => ({ lights: value as Look['lights'] }))}
        >
          {lightNames.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        <h2>Back</h2>
        <input
          type="color"
          aria-label="Background"
          value={look.background}
          onChange={({ target: { value } }) => edit(() => ({ background: value }), 'background')}
        />
      </label>
      <label>
        <h2>Camera</h2>
        <select
          aria-label="Camera"
          value={look.projection}
          onChange={({ target: { value } }) => edit(() => ({ projection: value as Look['projection'] }))}
        >
          {projections.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        <h2>Renderer</h2>
        <select
          aria-label="Renderer"
          value={isWebGPU ? 'WebGPU' : 'WebGL'}
          onChange={({ target }) => onRenderer(target.value === 'WebGPU')}
        >
          <option>WebGL</option>
          <option>WebGPU</option>
        </select>
      </label>
      <button title="Show the plain model beside the look" aria-pressed={isSplit} onClick={() => onSplit(!isSplit)}>
        Compare
      </button>
    </section>
  )
}
