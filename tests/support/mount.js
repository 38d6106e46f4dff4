// `applyLayers` and `setLayers`, whose layers leave when the test ends.
import * as kit from 'rennet/vanilla'
import { onTestFinished } from 'vitest'

export function applyLayers(object, layers) {
  const undo = kit.applyLayers(object, layers)
  onTestFinished(undo)
  return undo
}

export function setLayers(material, layers) {
  onTestFinished(() => void kit.setLayers(material, []))
  return kit.setLayers(material, layers)
}
