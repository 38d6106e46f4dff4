import { FacingMask, OutlineLayer } from 'rennet'

// Like a brush, the line swells on the side away from the light.
export const Knot = () => (
  <mesh>
    <torusKnotGeometry />
    <meshLambertMaterial color="pink" />
    <OutlineLayer width={0.016}>
      <FacingMask direction={[0.5, -1, 0]} angle={1.5} softness={3} />
    </OutlineLayer>
  </mesh>
)
