import { paints, points } from './pen.js'
import * as symbols from './symbols.js'

/** The full-size art, in pixels. */
export const ART = { width: 1536, height: 1024 }

export const coasts = [
  '440,420 500,340 590,350 640,285 780,270 880,300 930,360 1040,340 1095,420 1050,500 1090,570 1020,650 930,640 880,585 820,570 790,620 830,680 740,715 650,670 560,690 470,640 510,560 440,510',
  '1010,725 1060,700 1110,735 1075,780 1020,775',
  '110,170 200,90 330,120 400,100 430,180 350,230 320,320 220,290 130,310 150,230',
  '1190,150 1290,90 1420,130 1440,240 1380,330 1300,290 1230,300 1240,220',
  '130,700 220,640 310,690 290,770 370,850 290,930 170,900 180,810 100,780',
  '1200,800 1290,720 1420,740 1440,850 1350,930 1270,890 1190,910',
  '880,100 950,80 980,130 910,150',
  '1260,490 1330,470 1350,530 1280,550',
].map(points)

/** Regions of colour on the land, and what grows there. */
export const groves = [
  { color: paints.wood, plants: [symbols.pine], at: '450,420 510,360 600,390 630,470 570,530 470,510' },
  {
    color: paints.wood,
    plants: [paints.blossom, paints.wheat, paints.blossom].map(symbols.tree),
    at: '930,400 1030,360 1085,420 1030,500 940,490',
  },
  { color: paints.wood, plants: [symbols.pine], at: '140,220 250,200 350,210 310,300 150,290' },
  { color: paints.wood, plants: [symbols.tree(paints.wheat)], at: '140,710 220,660 300,710 270,800 170,790' },
  { color: paints.wood, plants: [symbols.tree(paints.blossom)], at: '1240,800 1310,740 1420,770 1410,850 1300,850' },
].map((grove) => ({ ...grove, at: points(grove.at) }))

export const fields = ['M535,590 600,572 614,612 545,632Z', 'M614,570 662,562 680,604 628,612Z']
export const river = 'M845,410 C890,450 895,475 860,500 S835,545 838,600'
export const roads = 'M732,568 Q712,590 716,640 M892,520 Q915,522 935,540'
export const route = 'M1120,640 Q1210,630 1270,570 M400,680 Q370,720 330,730'

const place = (symbol: symbols.MapSymbol, list: string): { symbol: symbols.MapSymbol; x: number; y: number }[] =>
  points(list).map(([x, y]) => ({ symbol, x, y }))

export const landmarks = [
  ...place(symbols.mountain(104), '760,372 1320,210'),
  ...place(symbols.mountain(74), '682,390 840,398 230,180 1375,250'),
  ...place(symbols.mountain(52), '637,412 888,380 305,190 1275,235'),
  ...place(symbols.castle, '730,502'),
  ...place(symbols.house, '960,555 1005,545 1035,578 690,650 745,665 250,870 300,860 1305,520'),
  ...place(symbols.tree(paints.pine), '650,490 810,470 770,590 930,125'),
  ...place(symbols.lighthouse, '1060,752'),
  ...place(symbols.ship, '865,745 640,150'),
  ...place(symbols.serpent, '520,765 220,510'),
  ...place(symbols.compass, '760,915'),
  ...place(symbols.banner('CURDLE KEEP'), '730,548'),
  ...place(symbols.banner('WHEYPORT'), '1000,625'),
  ...place(symbols.banner('RINDWOOD'), '520,556'),
  ...place(symbols.banner('BRINE PEAKS'), '1325,310'),
  ...place(symbols.banner('FAR CHURN'), '260,920'),
]
