export { paperColor, ChapterCards } from './ChapterCards.js'
