// A Server Component, so that the entries' own 'use client' is what makes this work.
import { RecolorLayer, RennetMaterial } from 'rennet'
import { DissolveEffect } from 'rennet/effects'
import { rennetPresets } from 'rennet/vanilla'
import { Stage } from './stage.jsx'

/** Draws three upright bands: a grey one curdled to red, a green one recoloured to blue, and one dissolved to yellow. */
export default function Page() {
  return (
    <Stage effect={<DissolveEffect shape="wipe" direction={[-1, 0, 0]} spread={0} progress={0.33} color="yellow" />}>
      <mesh position-x={-100}>
        <planeGeometry args={[100, 100]} />
        <RennetMaterial {...rennetPresets.original} color="#909090" top="red" bottom="red" mixy={1} />
      </mesh>
      <mesh>
        <planeGeometry args={[100, 100]} />
        <meshBasicMaterial color="lime">
          <RecolorLayer to="blue" />
        </meshBasicMaterial>
      </mesh>
    </Stage>
  )
}
