import { mode } from '../core/parameters.js'

export const channel = /* @__PURE__ */ mode('r', 'g', 'b', 'a')
