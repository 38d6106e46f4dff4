// A group returns rows of { work, value, unit, most }, where `most` is the target.
import { baselineGroups } from './baseline.js'
import { createRenderer } from './frames.js'
import { gameGroups } from './game.jsx'
import { layerGroups } from './layers.js'
import { levelGroups } from './level.js'
import { lineGroups } from './lines.js'
import { memoryGroups } from './memory.jsx'
import { mountingGroups } from './mounting.jsx'
import { nodeGroups } from './node-layers.js'
import { outlineGroups } from './outline.jsx'
import { pixelArtGroups } from './pixel-art.js'
import { pointillismGroups } from './pointillism.js'
import { textureGroups } from './textures.js'
import { toonGroups } from './toon.js'
import { waterGroups } from './water.js'

const groups = {
  ...layerGroups,
  ...outlineGroups,
  ...lineGroups,
  ...toonGroups,
  ...pixelArtGroups,
  ...waterGroups,
  ...pointillismGroups,
  ...textureGroups,
  ...mountingGroups,
  ...memoryGroups,
  ...nodeGroups,
  ...levelGroups,
  ...gameGroups,
  ...baselineGroups,
}

window.bench = {
  describe() {
    const gl = createRenderer(1).getContext()
    const renderer = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL)
    return { names: Object.keys(groups), renderer }
  },
  run: (name) => groups[name](),
}
