import { IridescentMaterial } from 'rennet'

export function NormalModes() {
  return (['tilt', 'perturb', 'multiply'] as const).map((normalMode, index) => (
    <mesh key={normalMode} position-x={(index - 1) * 2.4}>
      <sphereGeometry args={[1, 64, 32]} />
      <IridescentMaterial normalMode={normalMode} roughness={0.3} />
    </mesh>
  ))
}
