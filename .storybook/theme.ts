import { create } from 'storybook/theming'

export const theme = create({
  base: 'dark',
  brandTitle: 'rennet',
  colorSecondary: '#3d9be9',
  appBg: '#101218',
  appContentBg: '#14171e',
  appPreviewBg: '#0b0d12',
  barBg: '#101218',
})
