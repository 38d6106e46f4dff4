// Light that a layer has painted into the shade, and that no lamp sheds there. Toon adds to it, and Hatch discounts it.
vec3 paintedFill = vec3(0.0);
