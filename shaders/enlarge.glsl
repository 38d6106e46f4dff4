uniform sampler2D colors;
uniform highp sampler2D depths;
varying vec2 at;

void main() {
  gl_FragColor = textureLod(colors, at, 0.0);
  gl_FragDepth = textureLod(depths, at, 0.0).r;
}
