// What the columns of a hex key can hold, and the headings that they go by.

import { wordsIn } from './vocabulary';

const HEADINGS = {
  hex: /^(hex(es|agon)?( ?(number|num|no|nr|id|key|index|ref|code|coords?|coordinates?))?|coords?|coordinates?|(grid|map) ref(erence)?|xxyy)$/,
  col: /^(hex )?(col|column|x)( (index|coord|coordinate|pos))?$/,
  row: /^(hex )?(row|y)( (index|coord|coordinate|pos))?$/,
  notes:
    /^((gm|dm|referee|secret|hidden|private)( s| only)? )?(notes?|descriptions?|desc|details?|comments?|text|contents?|remarks?|info)$/,
  hidden: /^(hidden|secret) (locations?|places?|sites?|features?)$/,
  secret:
    /\b(hidden|hide|secrets?|private|concealed|spoilers?|unknown|undiscovered|invisible|not (visible|known|public))\b|^(for )?(gm|dm|referee|judge|keeper)( s)?( eyes)?( only)?$/,
  visible: /\b(visible|visibility|known?|public|revealed|discovered|shown?|seen|found|obvious|can see)\b/,
  terrain: /^((hex|main|primary) )?(terrains?( type)?|biome|land(scape)?|ground|environment|type)$/,
  name: /^((hex|place|location|site) )?(name|title|label)$|^(place|location|settlement|site)$/,
  aloud: /^(read ?aloud|boxed|flavou?r|players?( s)?)( (text|description))?$/,
  landmark: /^landmarks?$/,
  feature: /^(features?|poi|points? of interest)$/,
} as const;
export type Role = keyof typeof HEADINGS | 'other' | 'skip';

export function headingRole(heading: string): Role {
  const words = wordsIn(heading.replace(/\(.{0,40}\)/, ''));
  return (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).find((role) => HEADINGS[role].test(words)) ?? 'other';
}

export interface KeyRows {
  rows: string[][];
  /** For prose, the line that each row starts on. */
  lines?: number[];
  /** The rows are those of a note's tables, each under a header of its own. */
  ownTables?: boolean;
  /** The index of the row of headings, or −1. */
  header: number;
  roles: Role[];
  /** The index of a row whose quotes do not close, or null. */
  broken: number | null;
}
