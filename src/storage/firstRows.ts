import type { Campaign } from '../model/campaign';
import { FORMAT } from '../model/log/facts';
import { type CampaignRow, db, type JournalRow, type Near, type PieceRow } from './database';
import { isNewer } from './transaction';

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
  'cues',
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
export function nearPieces({ pages, spot, threads = [] }: Near): [string, string][] {
  const ofMap = MAP_BOOKS.flatMap((book) => pages.map((page): [string, string] => [book, page]));
  const all = [...ofMap, ...threads.map((page): [string, string] => ['threads', page])];
  return spot ? [...all, ['spots', spot]] : all;
}

export interface FirstRows {
  row: CampaignRow & Required<Pick<CampaignRow, 'labels' | 'near'>>;
  pieces: PieceRow[];
  today: JournalRow | undefined;
}

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Null unless this is a GM's campaign that needs no upgrade. Through Dexie, so many requests cost more than they save. */
export async function readFirstRows(key: string): Promise<FirstRows | null> {
  if (!db.isOpen()) await db.open();
  if (isNewer()) return null;
  const transaction = db.backendDB().transaction(['campaigns', 'pieces', 'journal']);
  const row = await answer<CampaignRow | undefined>(transaction.objectStore('campaigns').get(key));
  if (!row?.labels || !row.near || row.format !== FORMAT || row.role !== 'gm' || row.deletedAt || row.stagedAt)
    return null;
  const { labels, near, day } = row;
  const store = transaction.objectStore('pieces');
  const asked: { result: PieceRow | PieceRow[] | undefined }[] = [
    ...nearPieces(near).map(([part, id]) => store.get([key, part, id])),
    ...FIRST_PARTS.map((part) => store.getAll(IDBKeyRange.bound([key, part], [key, part, []]))),
  ];
  // Requests are answered in order, so only the last is waited for.
  const today = await answer<JournalRow | undefined>(transaction.objectStore('journal').get([key, day]));
  if (today && today.format !== FORMAT) return null;
  return { row: { ...row, labels, near }, pieces: asked.flatMap(({ result }) => result ?? []), today };
}
