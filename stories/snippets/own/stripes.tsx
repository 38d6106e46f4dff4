import { defineLayer, param } from 'rennet'

export const StripesLayer = defineLayer({
  name: 'Stripes',
  parameters: {
    ink: param.color('crimson'),
    count: param.number(8, 1, 40),
    width: param.number(0.5, 0, 1),
    direction: param.vector(0, 1, 0),
  },
  period: 1,
  presets: { candy: { ink: '#e8174b', count: 9, direction: [0.7, 1, 0.3], speed: 0.3 } },
  glsl: {
    color: `
      float along = dot(surface.modelPosition, $direction) * $count - $time;
      float away = abs(fract(along) * 2.0 - 1.0);
      surface.mask = smoothstep(-1.0, 1.0, ($width - away) / (2.0 * fwidth(along) + 1e-5));
      surface.albedo = mix(surface.albedo, $ink, surface.mask);`,
  },
})

export const Gingham = () => (
  <mesh>
    <sphereGeometry />
    <meshStandardMaterial />
    <StripesLayer ink="royalblue" strength={0.7} speed={0} />
    <StripesLayer ink="royalblue" strength={0.7} speed={0} direction={[1, 0, 0]} />
  </mesh>
)
