// Sway. The shear is from Godotneers' introduction to shaders; the bend and the wind are this project's.

// The plant that a vertex is part of. An instance's is given in the instance's space, and any other in its own.
struct SwayPlant {
  vec3 point; // The vertex at rest.
  mat4 toWorld;
  mat3 axes; // The plant's own. It grows along y.
  vec4 level; // Its dot product with a point is that point's y in the plant.
  vec3 origin;
  vec3 stem; // Where the stem is at y = 0.
  vec2 ends; // The y of the bottom and of the top.
  float slender; // 1 for one plant, which turns about its stem. 0 for a wide patch, whose columns each bend alone.
  float seed; // Tells it from its neighbours.
};

// `place` is where an instance stands in its mesh. `traits` holds how slender the plant is, and the mesh's phase.
SwayPlant swayPlant(vec3 point, mat4 toWorld, vec3 place, vec4 stem, vec3 traits) {
  // The seed changes quickly between instances, but gently as a whole mesh travels.
  float seed = dot(place, vec3(37.1, 23.3, 51.7)) + traits.y;
  return SwayPlant(
    point, toWorld, mat3(1.0), vec4(0.0, 1.0, 0.0, 0.0), vec3(0.0), vec3(stem.x, 0.0, stem.z), stem.yw, traits.x, seed
  );
}

// Makes an instance part of the plant that the table names for it. plant-table.ts writes it. The sums are done there,
// since some renderers run both sides of a branch.
void swayJoin(inout SwayPlant plant, sampler2D table, int id) {
  const int TEXELS = 6, ROW_BITS = 8;
  ivec2 first = ivec2((id & ((1 << ROW_BITS) - 1)) * TEXELS, id >> ROW_BITS);
  vec4 x = texelFetch(table, first, 0), y = texelFetch(table, first + ivec2(1, 0), 0);
  vec4 z = texelFetch(table, first + ivec2(2, 0), 0), level = texelFetch(table, first + ivec2(3, 0), 0);
  vec4 origin = texelFetch(table, first + ivec2(4, 0), 0), stem = texelFetch(table, first + ivec2(5, 0), 0);
  plant.axes = mat3(x.xyz, y.xyz, z.xyz);
  plant.level = level;
  plant.origin = origin.xyz;
  plant.stem = stem.xyz;
  plant.ends = vec2(y.w, stem.w);
  plant.slender = origin.w;
  // Joined parts take the seed of a plain mesh that stands here.
  if (x.w > 0.0) plant.seed = dot((plant.toWorld * vec4(origin.xyz, 1.0)).xyz, vec3(1.3, 0.7, 1.9));
}

// The y at which bending starts, and the length over which it bends. `span` holds the props, and whether each is set.
vec2 swaySpan(vec2 ends, vec4 span) {
  float root = span.z > 0.0 ? span.x : ends.x;
  return vec2(root, max(span.w > 0.0 ? span.y : ends.y - root, 1e-6));
}

float swayRise(SwayPlant plant, vec2 span) {
  return dot(plant.level, vec4(plant.point, 1.0)) - span.x;
}

// How far the wind moves a tip, in amplitudes: x along it, y across it. With no wave, gust or flutter it is sin(time).
// `place` is the plant's position along and across the wind, in waves. `phases` are the clock's, wrapped.
vec2 swayWind(vec2 place, float variety, vec4 phases, float gust, float flutter) {
  const float TURN = 6.2831853;
  place *= TURN;
  float wave = sin(phases.x - place.x + 1.5 * flutter * variety);

  // Two long swells cross the field at a slant. Where they meet, plants lean and stay down.
  float swells = sin(phases.y - 0.23 * place.x + 0.09 * place.y) + sin(phases.z - 0.14 * place.x - 0.13 * place.y);
  float gusting = 0.1 + 1.4 * smoothstep(-1.0, 1.8, swells) + 0.35 * wave;

  float quiver = phases.w + 9.0 * variety;
  return vec2(mix(wave, gusting, gust), 0.0) + 0.2 * flutter * vec2(sin(quiver), cos(quiver + phases.x));
}

// How far pushers move the tip of a stem, in its own lengths.
vec3 swayPush(vec3 foot, vec3 up, float height, vec3 pushers[8], float count, float radius) {
  vec3 push = vec3(0.0);
  for (int i = 0; i < int(count); i++) {
    vec3 away = foot - pushers[i];
    away += up * clamp(-dot(away, up), 0.0, height);
    float reach = length(away);
    push += away * ((1.0 - smoothstep(0.35, 1.0, reach / radius)) / (reach + 1e-6));
  }
  return push;
}

// Turns `vector` by `angle` in the plane of `up` and `side`, from the first towards the second.
vec3 swayTurn(vec3 vector, vec3 up, vec3 side, float angle) {
  float rise = dot(vector, up), run = dot(vector, side);
  float s = sin(angle), c = cos(angle) - 1.0;
  return vector + side * (s * rise + c * run) + up * (c * rise - s * run);
}

// The angle at the tip that moves it sideways by `travel` stem lengths: the first terms of swayArc, inverted.
// It stops a little past lying flat.
float swayTipAngle(float travel, float k) {
  const float MOST = 1.9;
  float angle = min(travel * (k + 1.0), MOST);
  return min(angle * (1.0 + angle * angle * (k + 1.0) / (18.0 * k + 6.0) * (1.0 + 0.3 * angle * angle)), MOST);
}

// A stem whose angle grows as its length to the power k, and has reached `angle`, ends this far sideways (x) and this
// much lower (y), per unit of length. These are the series of the integrals of sine and cosine, so length is kept.
vec2 swayArc(float angle, float k) {
  float a2 = angle * angle;
  vec4 powers = vec4(1.0, a2, a2 * a2, a2 * a2 * a2);
  float sideways = dot(powers, vec4(1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0) / (k * vec4(1.0, 3.0, 5.0, 7.0) + 1.0));
  float lower = dot(powers.xyz, vec3(1.0 / 2.0, -1.0 / 24.0, 1.0 / 720.0) / (k * vec3(2.0, 4.0, 6.0) + 1.0));
  return vec2(angle * sideways, a2 * lower);
}

// The wind at a point of the world, as the tip's travel along `direction` and across it.
vec3 swayTravel(vec3 foot, vec3 direction, float variety, float waves, vec4 phases, float gust, float flutter) {
  vec3 across = vec3(-direction.z, 0.0, direction.x);
  vec2 wind = swayWind(waves * vec2(dot(foot, direction), dot(foot, across)), variety, phases, gust, flutter);
  return wind.x * direction + wind.y * across;
}

// 1 above the root, and 0 at it or below. The margin keeps rounding from lifting the lowest vertices.
float swayShearWeight(SwayPlant plant, vec2 span) {
  return float(swayRise(plant, span) > 1e-6 * (plant.ends.y - plant.ends.x));
}

// Bends a plant, and returns how far its point moves in the world. `up`, `side` and `angle` are the turn for normals.
vec3 swayBend(
  SwayPlant plant, vec2 span, float stiffness,
  vec3 direction, float amplitude, float waves, vec4 phases, float gust, float flutter,
  vec3 pushers[8], float pusherCount, float pushRadius, float strength,
  out vec3 up, out vec3 side, out float angle, out float weight
) {
  // 1. The stem, in the world.
  float rise = swayRise(plant, span);
  vec3 column = plant.point - plant.axes[1] * rise;
  vec3 base = mix(column, plant.stem + plant.axes[1] * span.x, plant.slender);
  vec3 foot = (plant.toWorld * vec4(base, 1.0)).xyz;
  up = mat3(plant.toWorld) * plant.axes[1];
  float scale = length(up) + 1e-12, height = span.y * scale;
  up /= scale;

  // 2. Where its tip is asked to go, square to the stem. Near a pusher the wind gives way.
  vec3 push = swayPush(foot, up, height, pushers, pusherCount, pushRadius);
  vec3 wind = swayTravel(foot, direction, sin(plant.seed), waves, phases, gust, flutter);
  vec3 travel = (wind * (clamp(amplitude / height, -1e3, 1e3) * max(1.0 - length(push), 0.0)) + 0.8 * push) * strength;
  travel -= up * dot(travel, up);
  side = travel / (length(travel) + 1e-9);

  // 3. Follow the arc up to this point's height.
  float k = stiffness - 1.0, along = clamp(rise / span.y, 0.0, 1.0), curve = k == 1.0 ? along : along > 0.0 ? pow(along, k) : 0.0;
  weight = along * curve;
  angle = swayTipAngle(length(travel), k) * curve;
  vec2 arc = swayArc(angle, k) * along * height;

  // 4. What lies beside the stem, or above its end, turns with it.
  vec3 offset = mat3(plant.toWorld) * (column - base) + up * (max(rise - span.y, 0.0) * scale);
  return arc.x * side - arc.y * up + swayTurn(offset, up, side, angle) - offset;
}
