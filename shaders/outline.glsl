// The inverted hull: a second copy of a mesh, a little larger, of which only the back faces are drawn.
// Each vertex knows up to four of the faces round its place. From them it finds the edges of the silhouette that pass
// through it, and moves to where two lines at one width from those edges meet. Needs lib/direction.

const int OUTLINE_ROW_BITS = 11;
// In widths. A sharper tip is cut short.
const float OUTLINE_LONGEST_MITRE = 2.0;
// In widths, away from the eye.
const float OUTLINE_DEEPEST = 8.0;
// The cosine within which a face may be edge-on, for all that four normals can tell.
const float OUTLINE_SLACK = 0.2;

vec4 outlineCorner(highp sampler2D table, int vertex) {
  return texelFetch(table, ivec2(vertex & ((1 << OUTLINE_ROW_BITS) - 1), vertex >> OUTLINE_ROW_BITS), 0);
}

// Four normals, of eight bits for each axis. They are 127 long.
mat4x3 outlineUnpack(vec4 corner) {
  ivec4 bits = ivec4(abs(corner));
  vec4 x = vec4(bits & 0xFF0000) * (1.0 / 65536.0), y = vec4(bits & 0xFF00) * (1.0 / 256.0);
  return transpose(mat3x4(x, y, vec4(bits & 0xFF)) - 128.0);
}

mat4x3 outlineNormalize(mat4x3 normals) {
  mat3x4 axes = transpose(normals);
  vec4 scales = inversesqrt(axes[0] * axes[0] + axes[1] * axes[1] + axes[2] * axes[2] + 1e-36);
  return transpose(mat3x4(axes[0] * scales, axes[1] * scales, axes[2] * scales));
}

// The inverse transpose, but for its scale.
mat3 outlineNormalMatrix(mat3 matrix) {
  vec3 first = cross(matrix[1], matrix[2]);
  return mat3(first, cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1])) * sign(dot(first, matrix[0]));
}

// The shortest turn from one direction to another, as two reflections.
mat4x3 outlineTurn(mat4x3 normals, vec3 from, vec3 to) {
  vec3 between = rn_directionOr(from + to, from);
  normals -= 2.0 * outerProduct(from, from * normals);
  return normals - 2.0 * outerProduct(between, between * normals);
}

vec2 outlineDirection(vec2 vector) {
  return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

// The way out on the screen, in widths. `span` is the frame's height in view space, along x and along y.
vec2 outlineMitre(mat4x3 normals, vec4 facing, vec3 toEye, vec2 span) {
  // A silhouette passes between a face that is seen and a neighbour that isn't. Its normal is their edge-on blend.
  vec4 seen = vec4(greaterThan(facing, vec4(0.0)));
  vec4 passes = abs(seen - seen.yzwx);
  float count = dot(passes, vec4(1.0));
  mat3x4 axes = transpose(normals);
  vec4 weights = abs(facing);
  vec4 x = span.x * (axes[0] * weights.yzwx + axes[0].yzwx * weights);
  vec4 y = span.y * (axes[1] * weights.yzwx + axes[1].yzwx * weights);
  vec2 sum = (passes * inversesqrt(max(x * x + y * y, 1e-30))) * mat2x4(x, y);
  float shrink = inversesqrt(max(dot(sum, sum), 1e-30));
  vec2 mitre = sum * (shrink * min(count * shrink, OUTLINE_LONGEST_MITRE));

  // Elsewhere it follows the face that is nearest to edge-on, so that nothing jumps when a silhouette arrives.
  vec4 nearness = 1.0 / (facing * facing + 1e-6);
  vec3 normal = normals * nearness;
  normal -= toEye * dot(facing, nearness);
  vec2 follow = outlineDirection(span * normal.xy) * (length(normal) / dot(nearness, vec4(1.0)));
  return count > 0.0 ? mitre : follow;
}

// How far back a vertex must go for the hull to stay behind the mesh's own back faces.
float outlineDepth(mat4x3 normals, vec4 facing, vec2 shift) {
  vec4 needed = vec4(lessThan(facing, vec4(0.0))) * (vec3(shift, 0.0) * normals) / min(facing, -1e-3);
  return clamp(max(max(needed.x, needed.y), max(needed.z, needed.w)), 0.0, OUTLINE_DEEPEST * length(shift));
}

// 0 away from the line. On it, 1 or -1 for each axis along which a face looks that is in sight. Both ends of an edge of
// the silhouette have such a face in common, so along it one axis stays at 1, and from there it falls.
vec3 outlineMarks(mat4x3 atRest, vec4 facing, bool isBorder, float side) {
  vec4 inSight = step(-OUTLINE_SLACK, facing);
  bool passes = any(lessThan(facing, vec4(OUTLINE_SLACK)));
  if (isBorder) {
    inSight = vec4(0.0, 1.0, 0.0, 1.0);
    passes = facing.x * side >= 0.0;
  }
  atRest *= 2.2 / 127.0;
  mat4x3 axes = mat4x3(trunc(atRest[0]), trunc(atRest[1]), trunc(atRest[2]), trunc(atRest[3]));
  return passes ? sign(axes * inSight) : vec3(0.0);
}

// Moves a vertex out to the line, in view space. `toView` takes the corner's normals there. Where other layers or morphs
// have turned the vertex's own normal, `from` is that normal at rest and `turned` is what it has become. If the hull
// `isTrimmed`, this returns the marks, and in w whether the vertex is on a sheet.
vec4 outlineMove(
  inout vec3 point, vec4 corner, mat3 toView, bool isTurned, vec3 from, vec3 turned,
  mat4 projection, float aspect, float width, float share, bool isTrimmed, float side
) {
  mat4x3 atRest = outlineUnpack(corner), normals = outlineNormalize(toView * atRest);
  if (isTurned && from != vec3(0.0))
    normals = outlineTurn(normals, rn_directionOr(toView * from, vec3(0.0)), rn_directionOr(turned, vec3(0.0)));

  bool isPerspective = isPerspectiveMatrix(projection);
  vec3 toEye = isPerspective ? normalize(-point) : vec3(0.0, 0.0, 1.0);
  vec4 facing = toEye * normals, marks = vec4(0.0);
  vec2 span = 2.0 / vec2(projection[0][0] * aspect, projection[1][1]);
  float away = (projection * vec4(point, 1.0)).w;
  vec2 shift = outlineMitre(normals, facing, toEye, span) * span * away * share;
  if (isTrimmed) {
    marks = vec4(outlineMarks(atRest, facing, corner.y < 0.0, side) * sign(share), corner.x < 0.0);
    if (marks.xyz == vec3(0.0)) shift *= 0.0;
  }

  float depth = outlineDepth(normals, facing, shift) + 0.5 * abs(span.y * away) * max(width, 0.002);
  point.xy += shift;
  point += depth * (isPerspective ? normalize(point) : -toEye);
  return marks;
}
