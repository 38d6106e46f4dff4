import { Vector4 } from 'three'
import { TIME } from '../scenes.js'

/** For upright, evenly scaled plants of a known height, a wind along x, a stiffness of 2 and no pushers. */
export const sway = (root, height) => ({
  props: {},
  values: { root, height, amplitude: 0.2, waves: (2 * Math.PI) / 4, gust: 0.6, flutter: 0.4 },
  uniforms: { phases: new Vector4(1, 0.31, 0.19, 2.7).multiplyScalar(TIME) },
  vertex: `{
    #ifdef USE_INSTANCING
    mat4 plant = instanceMatrix;
    #else
    mat4 plant = mat4(1.0);
    #endif
    float variety = sin(dot(plant[3].xyz, vec3(37.1, 23.3, 51.7)));
    vec2 at = waves * plant[3].xz;
    float wave = sin(phases.x - at.x + 1.5 * flutter * variety), quiver = phases.w + 9.0 * variety;
    float swells = sin(phases.y - 0.23 * at.x + 0.09 * at.y) + sin(phases.z - 0.14 * at.x - 0.13 * at.y);
    vec2 wind = vec2(mix(wave, 0.1 + 1.4 * smoothstep(-1.0, 1.8, swells) + 0.35 * wave, gust), 0.0) +
      0.2 * flutter * vec2(sin(quiver), cos(quiver + phases.x));
    wind = wind * mat2(plant[0].xz, plant[2].xz) * (amplitude / (height * plant[1].y * plant[1].y));

    float travel = length(wind), along = (point.y - root) / height, angle = min(2.0 * travel, 1.9);
    vec2 side = wind / max(travel, 1e-9);
    angle = min(angle * (1.0 + angle * angle / 12.0 * (1.0 + 0.3 * angle * angle)), 1.9) * along;
    float a2 = angle * angle, s = sin(angle), c = cos(angle) - 1.0, run = dot(point.xz, side);
    vec2 arc = along * height * vec2(
      angle * (0.5 - a2 * (1.0 / 24.0 - a2 * (1.0 / 720.0 - a2 / 40320.0))),
      a2 * (1.0 / 6.0 - a2 * (1.0 / 120.0 - a2 / 5040.0)));
    point.xz += side * (arc.x + c * run);
    point.y -= arc.y + s * run;
    run = dot(facing.xz, side);
    facing.xz += side * (s * facing.y + c * run);
    facing.y += c * facing.y - s * run;
  }`,
})
