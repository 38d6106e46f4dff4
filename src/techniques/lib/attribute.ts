/** The name goes into a shader, so it must be a plain one that three and the kit don't already use. */
const FREE_NAME =
  /^(?!(gl_|rn\d*_|.*__|(position|normal|tangent|uv\d?|skin(Index|Weight)|instance(Color|Matrix))$))[a-zA-Z_]\w*$/

export const isAttributeName = (input: unknown): input is string => typeof input === 'string' && FREE_NAME.test(input)
