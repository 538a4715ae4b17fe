import type { Campaign } from '../../model/campaign';
import type { Creature, Item, NamedBonus, OwnNumber, Project } from '../../model/party/creature';
import { isPurse } from '../../model/party/creature';
import { dayOf } from '../../model/party/deed';
import { amount, capital, listed, signed } from '../../model/words';
import { rulesOf } from '../engine/ruleset';
import { deedsOf } from '../sheets/history';
import { tracksOf } from '../sheets/tracks';
import type { Proposal } from './proposals';

const IN_THOUSANDTHS = ['amount', 'full', 'food', 'water', 'value'];
const MOST_LETTERS = 60;

export interface Description {
  /** "Ada's Strain" */
  subject: string;
  value(value: unknown): string;
  /** "Ada's Strain 0 → 2" */
  change(to: unknown): string;
}

function entryWords(entry: Project | OwnNumber | NamedBonus): string {
  if ('bonus' in entry) return `${entry.name} ${signed(entry.bonus)}`;
  return `${entry.name} (${'maximum' in entry ? `up to ${entry.maximum}` : `${amount(entry.daysLeft)} d`})`;
}

/** A proposal in words, or null for one that goes without saying. */
export function describe(campaign: Campaign, proposals: readonly Proposal[], proposal: Proposal): Description | null {
  const { field, mine, proposed } = proposal;
  const { sheet } = rulesOf(campaign);
  const made = (name: string): unknown => proposals.find((other) => other.name === name && !other.mine)?.proposed;
  const nameOf = (id: unknown): string =>
    (campaign.creatures[String(id)] ?? (made(`creatures/${id}`) as Creature | undefined))?.name ?? 'nobody';
  const record = campaign[proposal.in][proposal.id] ?? (proposed as Creature | Item);
  const item = 'amount' in record ? record : null;
  const raisedWithAmount =
    field === 'full' &&
    !proposal.conflict &&
    proposals.some((other) => other.id === proposal.id && other.field === 'amount' && Number(proposed) > Number(mine));
  if (raisedWithAmount || (field === 'full' && isPurse(record))) return null;
  const title = item ? `${nameOf(item.owner)}'s ${item.name}` : record.name;
  if (!field) {
    const holding = item ? ` (${`${amount(item.amount)} ${item.unit}`.trim()})` : '';
    const value = (to: unknown): string => (to ? (mine ? 'kept' : `added${holding}`) : 'removed');
    return { subject: title, value, change: (to) => `${title} ${value(to)}` };
  }
  // A number may come in the same code as its value.
  const added = proposals.find(({ id, field }) => id === proposal.id && field === 'numbers')
    ?.proposed as Creature['numbers'];
  const tracks = ('amount' in record ? [] : [...tracksOf(campaign, record), ...(added ?? [])]).flatMap(
    ({ id, name }) => [
      [`tracks.${id}`, name],
      [`maxima.${id}`, `maximum ${name}`],
    ],
  );
  const words: Record<string, string> = {
    ...Object.fromEntries(tracks),
    ...Object.fromEntries(campaign.settings.procedure?.sheet.map(({ id, name }) => [`figures.${id}`, name]) ?? []),
    save: sheet.save,
    survival: capital(field),
    perception: capital(field),
    food: 'daily food',
    water: 'daily water',
    daysHungry: 'days short of food',
    daysThirsty: 'days short of water',
    full: 'when full',
    owner: 'holder',
  };
  const word = Object.hasOwn(words, field) ? words[field] : field;
  const subject = field === 'amount' ? title : item ? `${title}, ${word}` : `${title}'s ${word}`;
  const value = (of: unknown): string => {
    if (typeof of === 'number') return IN_THOUSANDTHS.includes(field) ? amount(of) : String(of);
    if (typeof of === 'boolean') return of ? 'yes' : 'no';
    if (field === 'owner') return nameOf(of);
    const text = Array.isArray(of) ? listed(of.map(entryWords)) : String(of ?? '');
    return text === '' ? 'none' : text.length > MOST_LETTERS ? `…${text.slice(-MOST_LETTERS)}` : text;
  };
  return { subject, value, change: (to) => `${subject} ${value(mine)} → ${value(to)}` };
}

/** "Ada set Ada's Strain to 2 on day 1; 2 nights' rest have cleared it." */
export function sinceMarked(
  campaign: Campaign,
  player: string,
  { marked, theirs, proposed }: Proposal,
  said: Description,
): string {
  const since = deedsOf(campaign).filter(({ sheet, at }) => sheet === marked?.sheet && at > marked.at);
  const cause = marked?.does === 'mark' ? 'rest' : 'eat';
  const days = new Set(since.filter(({ does }) => does === cause).map(dayOf)).size;
  const what =
    cause === 'rest'
      ? days === 1
        ? "a night's rest has"
        : `${days} nights' rest have`
      : days === 1
        ? "a day's meals have"
        : `${days} days' meals have`;
  const isOnly = since.every(({ does }) => ['rest', 'eat', 'nothing'].includes(does)) && days > 0;
  const result = proposed === 0 && cause === 'rest' ? 'cleared it' : `made it ${said.value(proposed)}`;
  return `${player} set ${said.subject} to ${said.value(theirs)} on day ${dayOf(marked ?? { at: 0 })}; ${isOnly ? what : 'what came after has'} ${result}.`;
}
