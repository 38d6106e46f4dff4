import { Color, type Vector3Tuple } from 'three'

// The constants of the Khronos PBR Neutral tone mapper.
const KNEE = 0.76
const DESATURATION = 0.15

/**
 * The linear colour that Neutral tone mapping turns into this one. three leaves a background alone, but a composer
 * tone-maps the whole frame.
 */
export function beforeToneMapping(color: string): Vector3Tuple {
  // White itself would take infinite light.
  let parts = new Color(color).toArray().map((part) => Math.min(part, 0.995))
  const peak = Math.max(...parts)
  if (peak > KNEE) {
    const before = (1 - KNEE) ** 2 / (1 - peak) - 1 + 2 * KNEE
    const whitened = 1 - 1 / (DESATURATION * (before - peak) + 1)
    parts = parts.map((part) => (Math.max(part - whitened * peak, 0) / (1 - whitened)) * (before / peak))
  }
  const least = Math.min(...parts)
  const offset = least < 0.04 ? Math.sqrt(least / 6.25) - least : 0.04
  return parts.map((part) => +(part + offset).toPrecision(4)) as Vector3Tuple
}
