import { defineLayer, param } from 'rennet'

export const MossLayer = defineLayer({
  name: 'Moss',
  parameters: {
    cover: param.number(0.5, 0, 1),
    size: param.number(0.14, 0.02, 0.5),
    bump: param.number(0.4, 0, 1.5),
    roots: param.color('#2a5a24'),
    tips: param.color('#aecb4a'),
    map: param.texture(),
  },
  glsl: {
    fragmentHead: `
      // A round cushion in each cell, with a finer nap on it.
      float $heightAt(vec3 at) {
        float nap = $valueNoise(at * 5.0);
        return 1.0 - pow2($cellNoise(at).x) + 0.3 * (nap - 0.5);
      }`,
    normal: `
      vec3 at = surface.worldPosition / $size, facing = surface.worldNormal;
      float $height = $heightAt(at);
      float patches = 0.75 * $valueNoise(at * 0.13) + 0.25 * $valueNoise(at * 0.6);

      // It grows on what faces up, in patches, and cushion by cushion.
      float $growth = 0.33 * facing.y + patches + 0.12 * $height - 1.5 * (1.0 - $cover);
      float $moss = smoothstep(0.0, 0.04, $growth);
      vec3 $fronds = $triplanar($map, at * 0.2, facing).rgb;

      // Lean the normal away from the way uphill.
      vec2 hop = vec2(0.05, 0.0);
      vec3 uphill = (vec3($heightAt(at + hop.xyy), $heightAt(at + hop.yxy), $heightAt(at + hop.yyx)) - $height) / hop.x;
      uphill -= facing * dot(facing, uphill);
      surface.worldNormal = normalize(facing - uphill * $bump * $moss);`,
    color: `
      float ripe = saturate(0.45 + 0.55 * $height) * smoothstep(-0.2, 0.4, $growth);
      vec3 damp = surface.albedo * mix(vec3(1.0), vec3(0.45, 0.5, 0.3), smoothstep(-0.2, 0.0, $growth));
      surface.albedo = mix(damp, mix($roots, $tips, ripe * ripe) * $fronds, $moss);
      surface.roughness = mix(surface.roughness, 1.0, $moss);
      surface.metalness *= 1.0 - $moss;
      surface.mask = $moss;`,
  },
})
