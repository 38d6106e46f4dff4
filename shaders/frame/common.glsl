// What all passes over a buffer of the scene share. Needs frame/pack.
//
// A texel of `surfaces` has the view depth in x, and 0 in w where nothing was drawn. For edges, y is the normal, z tells
// apart what has a border between it, and w is 1 more than the crease angle, negative if z is a colour. For lines, y is
// the colour, z that of hidden parts, and w the line's measures.
//
// A crack is the boundary between two pixels, where an edge passes.

uniform sampler2D surfaces, seeds, rows, marks, tiles;
// The first pixel and the last.
uniform vec4 rect;
// The size of a pixel at depth 1, or at any depth without perspective; whether there is perspective; how many pixels
// are searched; and the frame's height in pixels.
uniform vec4 lens;

// Whose a crack is: this pixel's, which is the nearer; its neighbour's; or both's.
const int NONE = 0, MINE = 1, THEIRS = 2, SHARED = 3;
// Added to an edge that is only just there, and would come and go from pixel to pixel.
const int FAINT = 4;
const ivec2 RIGHT = ivec2(1, 0), UP = ivec2(0, 1);

vec4 fetch(sampler2D map, ivec2 at) {
  return texelFetch(map, clamp(at, ivec2(rect.xy), ivec2(rect.zw)), 0);
}

// Whether no crack is within reach.
bool isClear(ivec2 at) {
  return texelFetch(tiles, at / TILE, 0).x == 0.0;
}

ivec4 fetchBytes(sampler2D map, ivec2 at) {
  return ivec4(fetch(map, at) * 255.0 + 0.5);
}

// A texel of `seeds` has a byte for its right, upper, left and lower side: whether the crack is faint, whose it is,
// and how far the edge is.
ivec2 towards(int side) {
  return (side % 2 == 0 ? RIGHT : UP) * (side < 2 ? 1 : -1);
}

int ownerOf(int seed) {
  return (seed >> 5) & 3;
}

float distanceOf(int seed) {
  return float(seed & 31) / 30.0;
}

float pixelAt(float depth) {
  return lens.x * (lens.y > 0.0 ? depth : 1.0);
}

// It changes evenly across the screen on any plane, and so does a depth buffer's.
float nearnessOf(vec4 surface) {
  return lens.y > 0.0 ? 1.0 / surface.x : -surface.x;
}

// Whose the crack is, if the depth steps between `a` and `b` by more than some pixels. `before` and `after` continue the
// row. On a plane or across a fold, the slope between the two lies between the slopes on either side.
int stepBetween(vec4 before, vec4 a, vec4 b, vec4 after, float pixels) {
  if (a.w == 0.0 || b.w == 0.0) return a.w != 0.0 ? MINE : b.w != 0.0 ? THEIRS : NONE;
  float nearA = nearnessOf(a), nearB = nearnessOf(b), across = nearB - nearA;
  float slopeA = before.w == 0.0 ? 0.0 : nearA - nearnessOf(before);
  float slopeB = after.w == 0.0 ? 0.0 : nearnessOf(after) - nearB;
  float least = pixels * lens.x * (lens.y > 0.0 ? max(nearA, nearB) : 1.0);
  if (across < min(min(slopeA, slopeB), 0.0) - least) return MINE;
  return across > max(max(slopeA, slopeB), 0.0) + least ? THEIRS : NONE;
}
