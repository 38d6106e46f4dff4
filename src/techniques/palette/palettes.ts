const list = (colors: string): string[] => colors.split(/\s+/).map((hex) => `#${hex}`)

/** Ramps of slate, stone, earth, red, gold, leaf, teal, blue and violet. Shades lean to violet, and lights to yellow. */
export const storybook = /* @__PURE__ */ list(`12101c 1f2130 2e3344 414959 576170 717d89 8f9ca4 b0bcc1 d3e2ea fbf8ee
  3d3639 574e4d 756a61 958875 b8ab93 ddd3ba  2f1a22 4d2a2b 6f3c30 96553a bb7848 dba46e f4d2a4
  7a2238 b53440 e2614c f59b80  c98a2a f0b93f fbe48a  17402f 266340 3c8a4a 58ad55 8fcb5e cbe583
  1f6670 35a09a 86d6bc  223466 2f5aa0 4b8fd0 8cc4ec  43266a 6f44a0 a468c4 e090c0`)

/** Plum shadows and amber lights. */
export const dusk = /* @__PURE__ */ list('1a1229 33204a 5a2f5e 8c4562 c2645c e8945f f7c783 fdf0cc')

/** The four greens of a pocket console's screen. */
export const pocket = /* @__PURE__ */ list('16281f 3c6144 8aa858 dfe9ae')

/** Ink on paper. */
export const oneBit = /* @__PURE__ */ list('1d1a24 ece5d3')

/** A few bold inks, as a stencil printer has. */
export const stencil = /* @__PURE__ */ list('1e2148 1f6fb5 2fa78e ee5677 f9c846 f8f1e2')
