import type { FeatureKind } from '../../model/map/hexKey';

/** Our marks for features and the like, as strokes in a 24-unit square. */
export const MARKS: Record<
  FeatureKind | 'camp' | 'blaze' | 'party' | 'note' | 'barred' | 'danger' | 'goal' | 'left' | 'thread' | 'marker',
  string
> = {
  village: 'M5 12l7-6.5 7 6.5M7 10.5V18h10v-7.5M12 18v-4',
  town: 'M3 18h18M4.5 18v-5.5L8 9l3.5 3.5V18M12.5 18V8.5L16 4.5l3.5 4V18M16 11v2',
  city: 'M3 19h18M4 19v-8h4v8M8 13h8M16 19v-8h4v8M4 11l2-3 2 3M16 11l2-3 2 3M9.5 13V7.5L12 3.5l2.5 4V13M12 19v-3',
  castle: 'M5 19V6h3v2.5h2.5V6h3v2.5H16V6h3v13zM10 19v-3.5a2 2 0 0 1 4 0V19',
  tower: 'M8 20l1-10-1.5-1.5V5h2.5v1.5h4V5h2.5v3.5L15 10l1 10zM12 12v2.5',
  shrine: 'M4 9.5L12 5l8 4.5zM7 10v8M12 10v8M17 10v8M4.5 18.5h15',
  ruin: 'M4 19h16M6 19V7l3 1.5V19M13 19v-6l2 1.5 2.5-3.5v8',
  cave: 'M3 18.5C5 10 8 6 12 6s7 4 9 12.5zM9 18.5c0-4 1.3-6 3-6s3 2 3 6',
  stone: 'M5 19h14M8.5 19L9 8l3-3.5L15 7l.5 12M11.5 10l1 3',
  tree: 'M12 20v-8M9 20h6M8.5 15a3.5 3.5 0 0 1-1.5-6.5 5 5 0 0 1 10 0 3.5 3.5 0 0 1-1.5 6.5',
  other: 'M12 5l2 5 5 2-5 2-2 5-2-5-5-2 5-2z',
  camp: 'M3 19h18M5 19l8.5-14M19 19L10.5 5M9.5 19l2.5-5 2.5 5',
  blaze: 'M6 11l6-5 6 5M6 18l6-5 6 5',
  party: 'M8 20V4.5M8 5.5h10l-2.5 3.5 2.5 3.5H8',
  note: 'M6 7h12M6 12h12M6 17h7',
  barred: 'M6 6l12 12M18 6L6 18',
  danger: 'M12 5v9M12 18.5v.5',
  left: 'M5 9h14v10H5zM5 9l2-4h10l2 4M10 13h4',
  thread: 'M7 4.5h10v15l-5-4-5 4z',
  marker: 'M12 4l6.5 15-6.5-4-6.5 4z',
  goal: 'M6 12.5l4 4.5 8-10',
};
