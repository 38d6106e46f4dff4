// 0 where `inside` is negative and 1 where it is positive, eased over `width`, or over one pixel if that is more.
float maskEdge(float inside, float width) {
  return smoothstep(-0.5, 0.5, inside / max(max(width, fwidth(inside)), 1e-12));
}
