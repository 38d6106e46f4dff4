import { DissolveMask, TintLayer, tintPresets } from 'rennet'

const front = { shape: 'wipe', direction: [0, 1, 0], space: 'model', cells: 20, spread: 0.06, speed: 0 } as const

export const Petrify = ({ progress }: { progress: number }) => (
  <>
    <TintLayer {...tintPresets.stone}>
      <DissolveMask {...front} progress={progress} />
    </TintLayer>
    <TintLayer color="#ff7a1a" glow={12}>
      <DissolveMask {...front} progress={progress} softness={0.5} />
      <DissolveMask {...front} progress={progress} softness={0.5} invert />
    </TintLayer>
  </>
)
