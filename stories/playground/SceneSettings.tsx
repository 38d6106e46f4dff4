import type { ReactNode } from 'react'
import { lightNames, materialNames, type Look, type MaterialName } from './look/look.js'
import type { Session } from './look/useSession.js'

export function SceneSettings({ look, edit }: Pick<Session, 'look' | 'edit'>): ReactNode {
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
    </section>
  )
}
