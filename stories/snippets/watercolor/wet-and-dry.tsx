import { PlaneMask, WatercolorLayer, watercolorPresets } from 'rennet'

export const WetBelowDry = () => (
  <>
    <WatercolorLayer {...watercolorPresets.wet} />
    <WatercolorLayer {...watercolorPresets.dryBrush}>
      <PlaneMask origin={[0, 1.5, 0]} direction={[0, 1, 0]} softness={1} />
    </WatercolorLayer>
  </>
)
