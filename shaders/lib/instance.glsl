// From the space of `transformed` to the mesh's, and from the mesh's to the world.
#if defined(USE_BATCHING)
#define RN_INSTANCE batchingMatrix
#define RN_INSTANCE_ID int(getIndirectIndex(gl_DrawID))
#elif defined(USE_INSTANCING)
#define RN_INSTANCE instanceMatrix
#define RN_INSTANCE_ID gl_InstanceID
#else
#define RN_INSTANCE mat4(1.0)
#define RN_INSTANCE_ID 0
#endif

mat4 rn_meshToWorld() {
  #ifdef RN_SPRITE
  // A sprite has the camera's axes, at its own scale.
  mat4 world = mat4(transpose(mat3(viewMatrix)));
  return mat4(world[0] * length(modelMatrix[0]), world[1] * length(modelMatrix[1]), world[2], modelMatrix[3]);
  #else
  return modelMatrix;
  #endif
}
