// How far each of the looks on a mesh takes over from those before it, at this place.
vec4 rn_looks = vec4(0.0);
