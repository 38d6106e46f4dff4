import type { Color, Texture } from 'three'
import { decodeTexel, readTexels, sizeOf } from '../lib/texels.js'

const SAMPLES_PER_SIDE = 48
const LEVELS = 12

/** The mean of the fullest cell of a coarse colour histogram. Transparent texels don't count. */
function findCommonColor(texture: Texture): Color | undefined {
  const texels = readTexels(texture, [0, 0, ...sizeOf(texture)], SAMPLES_PER_SIDE)
  const cells = new Map<number, number[]>()
  let fullest = [0, 0, 0, 0]
  for (let start = 0; start < texels.length; start += 4) {
    let key = 0
    for (let channel = 0; channel < 3; channel++) key = key * 256 + Math.round(texels[start + channel] * LEVELS)
    const sums = cells.get(key) ?? [0, 0, 0, 0]
    const alpha = texels[start + 3]
    for (let channel = 0; channel < 3; channel++) sums[channel] += texels[start + channel] * alpha
    sums[3] += alpha
    cells.set(key, sums)
    if (sums[3] > fullest[3]) fullest = sums
  }
  const mean = fullest.map((sum) => sum / fullest[3])
  return mean.every(Number.isFinite) ? decodeTexel(texture, mean) : undefined
}

interface Finding {
  image: unknown
  version: number
  color?: Color
  unreadable?: boolean
}

const findings = /* @__PURE__ */ new WeakMap<Texture, Finding>()

/** A texture's most common colour, found once per image. One that is still empty is tried again when it changes. */
export function commonColor(texture: Texture): Color | undefined {
  const { image, version } = texture
  let finding = findings.get(texture)
  if (!finding || finding.image !== image || (!finding.color && !finding.unreadable && finding.version !== version)) {
    findings.set(texture, (finding = { image, version }))
    try {
      if (sizeOf(texture)[0]) finding.color = findCommonColor(texture)
    } catch {
      finding.unreadable = true
    }
  }
  return finding.color
}
