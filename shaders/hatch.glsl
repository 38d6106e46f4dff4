// Shade as ink. Marks lie on the surface, in octaves that each hold all marks of the one before, as in the tonal art
// maps of Praun, Hoppe, Webb and Finkelstein. A pixel takes the two octaves nearest to the wanted size on screen, as in
// Bénard, Bousseau and Thollot's dynamic solid textures. New marks take their ink from the old ones, so the tone holds,
// as in Rune Skovbo Johansen's surface-stable fractal dithering.

// The share of the surface to ink. `sky` is the part of `light` that comes from no lamp. It counts for less, so that
// shadows show under a bright sky too. `own` is how far a dark albedo counts as shade.
// `darkest` is the most that shade alone inks.
float hatchShare(vec3 light, vec3 sky, vec3 albedo, float own, float darkest) {
  const float SKY_WEIGHT = 0.35, CLEAN = 0.5, PALE = 0.3;
  const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
  float paint = max(dot(albedo, LUMINANCE), 1e-3);
  float tone = dot(light - min(sky, light) * (1.0 - SKY_WEIGHT), LUMINANCE) / paint;
  float pale = pow(smoothstep(0.0, PALE, paint), own);
  // The cube root is how the eye ranks light. It also leaves both dim and bright scenes some ink and some paper.
  vec2 bare = pow(saturate(vec2(1.0, tone) * pale / CLEAN), vec2(1.0 / 3.0));
  return 1.0 - mix(max(bare.x, bare.y), bare.y, darkest);
}

// The light between the marks. It rises by what the ink takes, so that shade turns into ink and isn't darkened twice.
vec3 hatchBetween(vec3 light, float share) {
  const float LEAST_BARE = 0.35;
  return light / max(1.0 - share, LEAST_BARE);
}

// The whole octave at or below a level, and how far the next one has grown in.
vec2 hatchOctave(float level) {
  return vec2(floor(level), smoothstep(0.2, 0.8, fract(level)));
}

// The least and the most that a step of one pixel moves over the surface, given the steps along x and y.
vec2 hatchFootprint(vec3 right, vec3 up) {
  float area = length(cross(right, up));
  float mean = 0.5 * (dot(right, right) + dot(up, up));
  float most = sqrt(mean + sqrt(max((mean - area) * (mean + area), 0.0))) + 1e-12;
  return vec2(area / most + 1e-12, most);
}

// A number from 0 to 1 for each of three lines. An index doubles with each octave, which leaves its mantissa alone.
vec3 hatchChance(vec3 index) {
  uvec3 bits = (floatBitsToUint(index) & 0x7FFFFFu) + 1u;
  bits = (bits ^ (bits >> 12)) * 0x7FEB352Du;
  bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
  return vec3(bits >> 24) / 255.0;
}

// Lines where evenly spaced planes cut the surface. `across` is the place across the planes, and how much it changes
// in a pixel. `stroke` is the place along the lines in the coarser of two octaves, and the finer one's share.
float hatchLines(vec3 across, vec2 stroke, float spacing, float share, float sketch) {
  const float BLUR = 1.25, WOBBLE = 0.14;
  float slope = length(across.yz) + 1e-12;
  vec2 octave = hatchOctave(-log2(slope * spacing));
  float at = across.x * exp2(octave.x + 1.0), pixel = slope * exp2(octave.x + 1.0);

  // The nearest two old lines, and the new one between them.
  vec3 index = 2.0 * floor(0.5 * at) + vec3(0.0, 1.0, 2.0);
  vec3 chance = hatchChance(index);
  vec3 phase = stroke.x * (0.7 + 0.6 * chance), start = 50.0 * chance;
  vec3 wobble = mix(cos(0.6 * phase + start), cos(1.2 * phase + start), stroke.y) * sketch;
  vec3 pressure = clamp(1.6 * mix(sin(phase + start), sin(2.0 * phase + start), stroke.y), -1.0, 1.0) * sketch;

  // In the light the pen lifts off the paper. In the dark, lines swell to close the gaps that the wobble leaves.
  vec3 reach = 0.5 * share * (1.0 + pressure * (1.0 - share)) * vec3(2.0 - octave.y, octave.y, 2.0 - octave.y);
  reach += 0.5 * sketch * pow(share, 24.0) * vec3(1.0, octave.y, 1.0);
  vec3 away = at - index + wobble * WOBBLE * spacing * pixel;
  vec3 cover = saturate((away + reach) / (BLUR * pixel) + 0.5) - saturate((away - reach) / (BLUR * pixel) + 0.5);
  return saturate(cover.x + cover.y + cover.z);
}

// One set of lines, and if `crossed` a second one over it in the deeper shade. `spacing` is in pixels.
float hatchStrokes(vec3 place, float spacing, float share, float angle, float sketch, bool crossed) {
  const float FINEST = 4.0, STROKE_LENGTH = 2.4, ONE_SET = 0.15;
  spacing = max(spacing, FINEST);
  vec3 right = dFdx(place), up = dFdy(place);
  mat3 here = mat3(place, right, up);
  float pixel = hatchFootprint(right, up).x;
  vec2 octave = hatchOctave(-log2(pixel * spacing * STROKE_LENGTH));

  // Three axes at right angles. They lean, so that lines run askew over floors and walls.
  vec3 first = vec3(-0.8 * sin(angle), 0.8 * cos(angle), 0.6);
  vec3 second = vec3(cos(angle), sin(angle), 0.0);
  vec3 third = cross(first, second);
  vec3 facing = abs(cross(right, up) * mat3(first, second, third));
  // Planes that lie along a face would draw rings on it, so there another axis takes over.
  bool isAlong = facing.x > 3.0 * length(facing.yz);

  float bare = crossed ? max(1.0 - share, sqrt((1.0 - ONE_SET) * (1.0 - share))) : 1.0 - share;
  vec2 stroke = vec2(dot(place, isAlong ? third : second + 0.5 * third) * exp2(octave.x), octave.y);
  float cover = hatchLines((isAlong ? second : first) * here, stroke, spacing, 1.0 - bare, sketch);
  if (crossed) {
    // Two sets that ran side by side would beat, so this is the axis whose lines cross the first most steeply.
    vec3 axis = isAlong || facing.y > facing.z ? third : second;
    stroke.x = dot(place, isAlong ? second : first) * exp2(octave.x);
    float rest = saturate(1.0 - (1.0 - share) / max(bare, 1e-6));
    cover = mix(cover, 1.0, hatchLines(axis * here, stroke, spacing, rest, sketch));
  }
  // Where all of a face has one place, as with a palette's UVs, the ink is an even tone.
  return pixel > 1e-10 ? cover : share;
}

// A vector as it lies on the side of a cube that a face is turned to most. The odd weights keep a 45° face off a tie.
vec2 hatchFlatten(vec3 vector, vec3 normal) {
  vec3 facing = abs(normal) * vec3(0.93, 1.0, 1.07);
  return facing.z > max(facing.x, facing.y) ? vector.xy : facing.y > facing.x ? vector.xz : vector.zy;
}

// Where a pixel is on a flat sheet of dots, its steps there, its octave, and how far the dots melt into an even tone.
struct HatchSheet {
  vec2 at;
  mat2 steps;
  vec2 octave;
  float melt;
};

HatchSheet hatchSheet(vec3 place, vec3 world, float spacing, float finest, float angle) {
  vec3 right = dFdx(place), up = dFdy(place), normal = cross(right, up);
  vec2 stepX = hatchFlatten(right, normal), stepY = hatchFlatten(up, normal);

  // A box that is scaled into a plank would stretch its dots. Whole octaves undo that, and leave a bending skin alone.
  vec3 worldX = dFdx(world), worldY = dFdy(world);
  vec2 lengths = vec2(length(worldX * stepY.y - worldY * stepX.y), length(worldY * stepX.x - worldX * stepY.x)) + 1e-18;
  float stretch = log2(lengths.x / lengths.y);
  float undo = exp2(sign(stretch) * min(floor(abs(stretch) + 0.175), 12.0));
  mat2 turn = mat2(cos(angle) * undo, -sin(angle) * undo, sin(angle), cos(angle));
  stepX = turn * stepX;
  stepY = turn * stepY;

  // A slanted surface keeps its number of dots on screen, until their rows would come too close for the pixels.
  vec2 pixel = hatchFootprint(vec3(stepX, 0.0), vec3(stepY, 0.0));
  vec2 octave = hatchOctave(-2.0 * log2(max(spacing * sqrt(pixel.x * pixel.y), finest * pixel.y)));
  // Seen edge on, dots would be streaks.
  float melt = pixel.x > 1e-10 ? smoothstep(5.0, 12.0, pixel.y / pixel.x) : 1.0;
  return HatchSheet(turn * hatchFlatten(place, normal), mat2(stepX, stepY), octave, melt);
}

// From the sheet to a square grid. Each octave adds the centres of the last one's squares, which turns it by 45°.
mat2 hatchGrid(float octave) {
  float odd = mod(octave, 2.0);
  return mat2(1.0, odd, -odd, 1.0) * exp2(floor(0.5 * octave));
}

// A round dot. One that is smaller than a pixel pales instead of shrinking, so its ink is the same wherever it falls.
float hatchDot(vec2 offset, float area, mat2 steps) {
  float pixel = length(normalize(offset + 1e-5) * steps) + 1e-6;
  float drawn = max(sqrt(area / PI), pixel);
  return area / (PI * drawn * drawn) * saturate((drawn * drawn - dot(offset, offset)) / (2.0 * drawn * pixel) + 0.5);
}

float hatchHalftone(HatchSheet sheet, float share) {
  // From here on the dots overlap, and need more than their share to cover it.
  const float TOUCHING = 0.6;
  float area = share + 1.4 * pow(saturate((share - TOUCHING) / (1.0 - TOUCHING)), 8.0);
  mat2 grid = hatchGrid(sheet.octave.x);
  float old = hatchDot(fract(grid * sheet.at + 0.5) - 0.5, area * (1.0 - 0.5 * sheet.octave.y), grid * sheet.steps);
  float young = hatchDot(fract(grid * sheet.at) - 0.5, area * 0.5 * sheet.octave.y, grid * sheet.steps);
  return mix(saturate(old + young), share, sheet.melt);
}

// One octave of stipple. Each square may hold a dot: `tile` has its rank in blue noise, its offset and its size.
float hatchScatter(HatchSheet sheet, sampler2D tile, float octave, float share) {
  const float CELLS_PER_TILE = 64.0, SCATTER = 0.5, GROWTH = 0.3;
  mat2 grid = hatchGrid(octave);
  vec2 cell = grid * sheet.at;
  float cover = 0.0;
  for (int corner = 0; corner < 4; corner++) {
    vec2 square = floor(cell) + vec2(corner & 1, corner >> 1);
    vec4 mark = textureLod(tile, (square + 0.5) / CELLS_PER_TILE, 0.0);
    // A dot grows in as the shade passes its rank. Once all are there, they swell.
    float grown = saturate((share * 1.4 / (mark.r + 0.002) - 1.0) / GROWTH);
    float area = grown * (0.6 + 0.45 * mark.a + 1.6 * pow(share, 14.0));
    cover += hatchDot(cell - square - (mark.gb - 0.5) * SCATTER, area, grid * sheet.steps);
  }
  return saturate(cover);
}

// Blue noise can't nest, so one octave's dots shrink away as the next one's grow. What they leave bare multiplies.
float hatchStipple(HatchSheet sheet, sampler2D tile, float share) {
  vec2 shares = saturate(1.0 - pow(vec2(max(1.0 - share, 1e-6)), vec2(1.0 - sheet.octave.y, sheet.octave.y)));
  float old = hatchScatter(sheet, tile, sheet.octave.x, shares.x);
  return mix(mix(old, 1.0, hatchScatter(sheet, tile, sheet.octave.x + 1.0, shares.y)), share, sheet.melt);
}
