import * as v from 'valibot';
import { type Campaign, inOrder, partyOf } from '../../model/campaign';
import { STORES } from '../../model/creature';
import { arithmetic, type Line, standing } from '../../model/journal';
import type { Party } from '../../model/party';
import { type PlayersView, type PublicDay, PublicLineSchema, type Table, TableSchema } from '../../model/view';
import { creatureOfKey } from '../engine/draft';
import { publicMaps } from './publicMaps';

export interface JournalDay {
  day: number;
  lines: readonly Line[];
}

/** How far a night had got when it was interrupted would tell the hour of an encounter, so it has not begun. */
function publicParty(party: Party): Party {
  const here = party.astray ?? party.here;
  if (party.phase !== 'resting') return { ...party, here };
  const asleep = party.spent.findIndex(([use]) => use === 'rest');
  const spent = asleep < 0 ? party.spent : party.spent.slice(0, asleep);
  return { ...party, here, phase: 'night', spent, awake: spent.reduce((all, [, minutes]) => all + minutes, 0) };
}

export function publicTable(campaign: Campaign): Table {
  const party = partyOf(campaign);
  const creatures = inOrder(campaign.creatures).filter(({ status }) => status !== 'lost');
  const vehicles = inOrder(campaign.vehicles).filter(({ lost }) => !lost);
  const owners = new Set([STORES, ...[...creatures, ...vehicles].map(({ id }) => id)]);
  const keys = Object.entries(campaign.ledger).flatMap(([day, page]) =>
    Number(day) >= party.day ? Object.keys(page) : [],
  );
  // Parsing drops every field that the schema does not name.
  return v.parse(TableSchema, {
    campaign: campaign.about,
    settings: campaign.settings,
    party: publicParty(party),
    creatures,
    items: inOrder(campaign.items).filter(({ owner }) => owners.has(owner)),
    vehicles,
    terrains: inOrder(campaign.terrains),
    ...publicMaps(campaign),
    settled: keys
      .filter((key) => !key.includes('/encounter/') && creatures.some(({ id }) => id === creatureOfKey(key)))
      .sort(),
  });
}

/** The lines that the players may read. A move's reckoning is left out, as it would show up a made-up one. */
export function publicLines(lines: readonly Line[]): Line[] {
  return standing(lines)
    .filter(({ only }) => only !== 'gm')
    .map(({ day, time, topic, text, shown, roll, rules }) => ({
      day,
      time,
      topic,
      text: shown ?? text,
      ...(roll && { why: arithmetic(roll) }),
      ...(rules && topic !== 'move' && { rules }),
    }));
}

/** The one way out: whatever reaches a player's phone or eyes is made here. */
export function playersView(campaign: Campaign, days: readonly JournalDay[]): PlayersView {
  const journal = days.map(
    ({ day, lines }): PublicDay => ({
      day,
      cut: 0,
      lines: publicLines(lines).map((line) => v.parse(PublicLineSchema, line)),
    }),
  );
  return {
    table: publicTable(campaign),
    journal: journal.filter(({ lines }) => lines.length > 0).sort((a, b) => a.day - b.day),
  };
}
