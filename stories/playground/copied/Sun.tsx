export function Sun() {
  return (
    <>
      <hemisphereLight args={['#d6e2ff', '#8f7d6c', 0.9]} />
      <directionalLight
        position={[-3.5, 3.5, 4]}
        intensity={2.4}
        castShadow
        shadow-mapSize={2048}
        shadow-normalBias={0.03}
      >
        <orthographicCamera attach="shadow-camera" args={[-2.5, 2.5, 2.5, -2.5, 2, 11]} />
      </directionalLight>
    </>
  )
}
