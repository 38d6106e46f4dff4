// Indirect light that a layer has made of the lamps' own, and the part of it that lies in their shade. Toon adds to them,
// and Hatch discounts them.
vec3 paintedIndirect = vec3(0.0), paintedFill = vec3(0.0);
