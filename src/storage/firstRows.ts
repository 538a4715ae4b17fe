import type { Campaign } from '../model/campaign';
import { FORMAT } from '../model/log/facts';
import { NewerError } from './failures';
import { type CampaignRow, DATABASE, type JournalRow, type Near, type PieceRow } from './rows';

// This runs from the page's head, so that reading goes on while the rules arrive. It imports neither them nor
// Dexie, which Day is painted without.

/**
 * The parts that are read whole before Day is first painted. Nothing that grows as a campaign is played belongs here.
 * Each run is one request, so no other part's name may sort within it.
 */
const RUNS: readonly (readonly (keyof Campaign)[])[] = [
  ['about', 'blazes', 'creatures', 'cues'],
  ['dues'],
  ['groups', 'items'],
  ['ledger'],
  ['maps', 'phones', 'player', 'preparations', 'settings'],
  ['terrains'],
  ['vehicles'],
  ['weatherTables'],
];

export const FIRST_PARTS = RUNS.flat();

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

/** Null unless this is a GM's campaign that needs no upgrade. */
async function firstRowsOf(transaction: IDBTransaction, row?: CampaignRow): Promise<FirstRows | null> {
  if (!row?.labels || !row.near || row.format !== FORMAT || row.role !== 'gm' || row.deletedAt || row.stagedAt)
    return null;
  const { key, labels, near, day } = row;
  const store = transaction.objectStore('pieces');
  const asked: { result: PieceRow | PieceRow[] | undefined }[] = [
    ...nearPieces(near).map(([part, id]) => store.get([key, part, id])),
    ...RUNS.map((run) => store.getAll(IDBKeyRange.bound([key, ...run.slice(0, 1)], [key, ...run.slice(-1), []]))),
  ];
  // Requests are answered in order, so only the last is waited for.
  const today = await answer<JournalRow | undefined>(transaction.objectStore('journal').get([key, day]));
  if (today && today.format !== FORMAT) return null;
  return { row: { ...row, labels, near }, pieces: asked.flatMap(({ result }) => result ?? []), today };
}

/** The last played first, without those that are still being restored. */
export function asListed(rows: CampaignRow[]): CampaignRow[] {
  return rows.filter((row) => !row.stagedAt).sort((a, b) => b.playedAt - a.playedAt);
}

export interface FirstRead {
  campaigns: CampaignRow[];
  first: Promise<FirstRows | null>;
}

/** Every campaign's row, and the first rows of one. It fails on any database but this release's, and makes none. */
export async function readFirst(key: string | null): Promise<FirstRead> {
  const opening = indexedDB.open(DATABASE.name);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answer(opening);
  const transaction = database.transaction(['campaigns', 'pieces', 'journal']);
  // It closes once the transaction has ended.
  database.close();
  // Dexie stores its own version times ten.
  if (database.version !== DATABASE.version * 10) throw new NewerError();
  const campaigns = await answer<CampaignRow[]>(transaction.objectStore('campaigns').getAll());
  const row = campaigns.find((one) => one.key === key);
  return { campaigns: asListed(campaigns), first: firstRowsOf(transaction, row).catch(() => null) };
}
