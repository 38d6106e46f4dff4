// What an effect can tell from the depth buffer.

// From a stored depth to the distance along the view axis, in world units.
float rn_viewDepth(float stored) {
  #if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  if ($rnLogRange > 0.0) stored = exp2(stored * $rnLogRange);
  #endif
  return ($rnLens.x * stored + $rnLens.y) / ($rnLens.z * stored + $rnLens.w);
}

float rn_depthAt(vec2 uv) {
  return rn_viewDepth(textureLod(depthBuffer, uv, 0.0).r);
}
