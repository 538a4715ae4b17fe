import { FORTIFIED, type Preparation } from '../../../model/world/tables';

/** Each adds its hours to the night's Encounter Roll. */
export const PREPARATIONS: Preparation[] = [
  { id: 'hidden-site', name: 'Hidden site', hours: -2 },
  { id: 'no-fire', name: 'No fire', hours: -1 },
  { id: 'covered-tracks', name: 'Covered tracks', hours: -1 },
  { id: FORTIFIED, name: 'Fortified', hours: -2 },
  { id: 'roasting-meat', name: 'Roasting meat', hours: 1 },
  { id: 'bonfire', name: 'Bonfire', hours: 2 },
  { id: 'loud-revels', name: 'Loud revels', hours: 2 },
].map((preparation, index) => ({ ...preparation, order: index + 1 }));
