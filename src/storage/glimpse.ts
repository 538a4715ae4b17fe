import { blankCampaign, type Campaign, CELL_SCHEMAS, groupInView, SINGLE_SCHEMAS } from '../model/campaign';
import { FIRST_PARTS, type FirstRows, MAP_BOOKS, nearPieces } from './firstRows';
import type { Opened } from './log';
import { addPage } from './rows';

type Records = Record<string, unknown>;

/** Records that tell when one is asked for that was not read, or when they are listed, unless that is allowed. */
function watched(records: Records, read: readonly string[], missed: () => void, mayList = false): Records {
  const ask = (id: string | symbol): void => {
    if (typeof id === 'string' && id !== '' && !read.includes(id)) missed();
  };
  return new Proxy(records, {
    get(target, id) {
      ask(id);
      return Reflect.get(target, id);
    },
    has(target, id) {
      ask(id);
      return id in target;
    },
    ownKeys(target) {
      if (!mayList) missed();
      return Reflect.ownKeys(target);
    },
  });
}

/**
 * As much of a campaign as Day usually shows. It is for looking at, and is never written from. `missed` is called when
 * anything looks at the rest, so that a wrong screen need not be shown. Null if it is damaged.
 */
export function glimpseOf({ row, pieces, today }: FirstRows, missed: (part: string) => void): Opened | null {
  const campaign = blankCampaign();
  const parts = campaign as unknown as Record<string, Records>;
  try {
    for (const { part, id, value } of pieces) {
      if (part in SINGLE_SCHEMAS) parts[part] = value as Records;
      else if (part in CELL_SCHEMAS) addPage(parts[part] as Records, id, value);
      else (parts[part] as Records)[id] = value;
    }
    if (!campaign.about.id || groupInView(campaign).day !== row.day) return null;
  } catch {
    return null;
  }
  const near = nearPieces(row.near);
  for (const [part, records] of Object.entries(parts) as [keyof Campaign, Records][]) {
    if (FIRST_PARTS.includes(part)) continue;
    const tell = (): void => missed(part);
    const isMap = MAP_BOOKS.includes(part);
    // A preview copies a map's book to write on it. One page stands for the rest, and tells if the whole map is read.
    if (isMap) for (const map in campaign.maps) records[`${map}/unread`] = watched({}, [], tell);
    const read = [...Object.keys(records), ...near.flatMap(([book, id]) => (book === part ? id : []))];
    parts[part] = watched(records, read, tell, isMap);
  }
  const { key, head, labels, backedUpAt, damage } = row;
  return { key, campaign, head, ...labels, today: today?.lines ?? [], backedUpAt, damage };
}
