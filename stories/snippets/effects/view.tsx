import { View } from '@react-three/drei'
import type { ReactNode } from 'react'
import { PointillismEffect, ViewEffects } from 'rennet/effects'

export const Postcard = ({ children }: { children: ReactNode }) => (
  <View style={{ width: 320, height: 200 }}>
    {children}
    <ViewEffects>
      <PointillismEffect />
    </ViewEffects>
  </View>
)
