import type { Campaign } from '../model/campaign';
import { FORMAT } from '../model/log/facts';
import { type CampaignRow, db, type JournalRow, type Near, type PieceRow } from './database';
import { read } from './transaction';

// This comes with the first script, so that reading goes on while the rules arrive. It must import none of them.

/** The parts that are read whole before Day is first painted. Nothing that grows as a campaign is played belongs here. */
export const FIRST_PARTS: readonly (keyof Campaign)[] = [
  'about',
  'settings',
  'player',
  'groups',
  'creatures',
  'items',
  'vehicles',
  'leftBehind',
  'countdowns',
  'dues',
  'terrains',
  'weatherTables',
  'preparations',
  'phones',
  'maps',
  'ledger',
  'blazes',
];

export const MAP_BOOKS: readonly (keyof Campaign)[] = ['land', 'links', 'keys', 'fog', 'visits'];

/** The pieces of other parts that are read too, as their part and id. */
export function nearPieces({ pages, spot }: Near): [string, string][] {
  const ofMap = MAP_BOOKS.flatMap((book) => pages.map((page): [string, string] => [book, page]));
  return spot ? [...ofMap, ['spots', spot]] : ofMap;
}

export interface FirstRows {
  row: CampaignRow & Required<Pick<CampaignRow, 'labels' | 'near'>>;
  pieces: PieceRow[];
  today: JournalRow | undefined;
}

/** Null unless this is a GM's campaign that needs no upgrade. */
export function readFirstRows(key: string): Promise<FirstRows | null> {
  return read(async () => {
    const row = await db.campaigns.get(key);
    if (!row?.labels || !row.near || row.format !== FORMAT || row.role !== 'gm' || row.deletedAt || row.stagedAt)
      return null;
    const { labels, near, day } = row;
    const [today, ...found] = await Promise.all([
      db.journal.get([key, day]),
      db.pieces.bulkGet(nearPieces(near).map(([part, id]) => [key, part, id])),
      ...FIRST_PARTS.map((part) => db.pieces.where(':id').between([key, part], [key, part, []]).toArray()),
    ]);
    if (today && today.format !== FORMAT) return null;
    return { row: { ...row, labels, near }, pieces: found.flat().filter((piece) => piece !== undefined), today };
  });
}
