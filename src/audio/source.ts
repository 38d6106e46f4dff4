import type { Audio } from 'three'

export type AudioSource = HTMLMediaElement | MediaStream | AudioNode | Audio<AudioNode>

let shared: AudioContext | undefined

const wake = (): void => void shared?.resume()

/** A browser keeps a context asleep until the user has done something, and a routed element is silent until then. */
function sharedContext(): AudioContext {
  if (!shared) {
    shared = new AudioContext()
    for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, true)
  }
  wake()
  return shared
}

/** An element can be routed into Web Audio only once and for good, so it keeps its node and its way to the speakers. */
const routed = /* @__PURE__ */ new WeakMap<HTMLMediaElement, AudioNode>()

function nodeOfElement(element: HTMLMediaElement): AudioNode {
  const context = sharedContext()
  if (!routed.has(element)) {
    const node = context.createMediaElementSource(element)
    node.connect(context.destination)
    element.addEventListener('play', wake)
    routed.set(element, node)
  }
  return routed.get(element)!
}

/** The node that carries a source's sound, or a warning if it has none. A stream is never sent to the speakers. */
export function nodeOf(source: AudioSource): AudioNode | undefined {
  let problem =
    'this source is of no kind that it knows. It accepts a media element, a MediaStream, an AudioNode or a three Audio.'
  if (source instanceof AudioNode) {
    if (source.numberOfOutputs) return source
    problem = 'this node has no output. Pass the one that feeds it.'
  } else if (source instanceof MediaStream) {
    if (source.getAudioTracks().length) return sharedContext().createMediaStreamSource(source)
    problem = 'this MediaStream has no audio track.'
  } else if (source instanceof HTMLMediaElement) {
    try {
      return nodeOfElement(source)
    } catch {
      problem = 'this element already feeds another AudioContext. Pass its MediaElementAudioSourceNode instead.'
    }
  } else if (typeof source.getOutput === 'function') return source.getOutput()
  console.warn(`useAudioLevels: ${problem}`)
}
