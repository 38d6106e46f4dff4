import { Color } from 'three'

const props = { center: new Color('gray'), top: new Color('#1980cc'), bottom: new Color('#e68033'), colFlip: 0.22 }

export const rennet = {
  props,
  values: { ...props, edge: 0.108, feather: 0.012, gain: 5 / 0.12, mixy: 0.7 },
  head: `
    float rennetStep(float at, float x) {
      float seen = clamp(0.7 * fwidth(x), feather, 5.0 * feather);
      float t = clamp((x - at) / seen * 0.5 + 0.5, 0.0, 1.0);
      return t * t * (3.0 - 2.0 * t);
    }`,
  color: `{
    float dist = distance(albedo, center);
    vec3 pole = mix(bottom, top, rennetStep(colFlip, dot(albedo, vec3(1.0 / 3.0))));
    vec3 goal = mix(albedo * inversesqrt(dot(albedo, albedo) + 1e-18), pole, mixy);
    albedo = mix(clamp(mix(albedo, goal, min(gain * dist, 5.0)), 0.0, 1.0), albedo, rennetStep(edge, dist));
  }`,
}
