import { defineLayer, param } from 'rennet'

export const MatcapLayer = defineLayer({
  name: 'Matcap',
  parameters: { map: param.texture(), keepColor: param.number(0, 0, 1) },
  glsl: {
    light: `
      vec3 facing = (viewMatrix * vec4(surface.worldNormal, 0.0)).xyz;
      vec3 eye = (viewMatrix * vec4(surface.toEye, 0.0)).xyz;
      vec3 right = normalize(vec3(eye.z, 0.0, -eye.x));
      vec2 onBall = vec2(dot(facing, right), dot(facing, cross(eye, right)));
      vec3 tint = mix(vec3(1.0), surface.albedo, $keepColor);
      surface.light = texture($map, onBall * 0.495 + 0.5).rgb * tint;`,
  },
})
