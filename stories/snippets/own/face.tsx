import { defineLayer, OutlineLayer, param, ToonLayer } from 'rennet'
import type { Object3D } from 'three'

export const FaceLayer = defineLayer({
  name: 'Face',
  parameters: { head: param.target(), lift: param.number(0.1, 0, 1) },
  glsl: {
    normal: `
      // A head's bone is at the top of the neck, below its middle.
      vec3 middle = $head + vec3(0.0, $lift, 0.0);
      if ($head.isSet) surface.worldNormal = normalize(surface.worldPosition - middle);`,
  },
})

export const ShineLayer = defineLayer({
  name: 'Shine',
  parameters: {
    tint: param.color('#ffd9d0'),
    height: param.number(0.5, 0, 1),
    width: param.number(0.05, 0, 0.2),
    strands: param.number(170, 10, 300),
  },
  glsl: {
    light: `
      // u runs round the head, so the strands run across it.
      vec3 strand = cross(surface.worldTangent, surface.worldNormal);
      float streak = $valueNoise(vec2(surface.uv.x * $strands, 0.0));
      float away = abs(dot(strand, surface.toEye) - $height);
      float facing = dot(surface.worldNormal, surface.toEye);
      float reach = $width * (2.0 * streak - 0.3) * (3.0 * facing - 1.4);
      surface.mask = saturate((reach - away) / (fwidth(reach - away) + 1e-5));
      surface.light = mix(surface.light, $tint, 0.8 * surface.mask);`,
  },
})

export const Heroine = ({ model }: { model: Object3D }) => (
  <primitive object={model}>
    <FaceLayer head={model.getObjectByName('Head')} only={['Face', 'Hair']} />
    <ToonLayer steps={2} specular={0} />
    <ShineLayer only="Hair" />
    <OutlineLayer />
  </primitive>
)
