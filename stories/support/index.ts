export { Caption, Label, Message } from './overlays.js'
export { isSoftwareRenderer } from './quality.js'
export { Stage } from './Stage.js'
export { useStoryStore } from './StoryFrame.js'
