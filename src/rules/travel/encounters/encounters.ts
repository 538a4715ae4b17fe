import { groupOf, type Scene } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import { HOUR, type Id } from '../../../model/values';
import { names } from '../../../model/words';
import type { EncounterTable } from '../../../model/world/tables';
import { LONG_REST } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { Ask } from '../../engine/dueKind';
import { characters } from '../../sheets/members';
import { rollDetails } from '../../world/details';
import { draw, tableFor } from '../../world/encounterTables';
import { groundsHere } from '../../world/ground';
import { isNight } from '../clock';
import { type EncounterDue, encounter } from './encounter';

/** The watch order splits the night evenly. */
export function onWatch(scene: Scene, hour: number): Creature | undefined {
  const watchers = groupOf(scene).watch.flatMap((id) => characters(scene).filter((character) => character.id === id));
  return watchers[Math.floor(((hour - 0.5) * HOUR * watchers.length) / LONG_REST)];
}

export function nightHour(scene: Scene, hour: number | null): string {
  if (hour === null) return '';
  const watcher = onWatch(scene, hour);
  return `in hour ${hour} of the rest${watcher ? `, on ${names([watcher])}'s watch` : ''}`;
}

export function drawn(
  draft: Draft,
  id: Id,
  draws: number,
  table?: EncounterTable,
  row?: number,
): Pick<EncounterDue, 'text' | 'shown' | 'why' | 'table' | 'draws'> {
  let die = 0;
  const result = draw(draft.scene, table, (sides) => draft.roll(`${id}/${draws}`, sides, die++), row);
  return { ...result, table: table?.id ?? null, draws };
}

export function meet(
  draft: Draft,
  id: Id,
  when: Pick<EncounterDue, 'at' | 'hour' | 'during' | 'called'>,
  moving: boolean,
  table?: EncounterTable,
): void {
  const night = isNight(draft.scene, draft.group.dawn + when.at);
  const ground = groundsHere(draft.scene, moving).find((place) => place !== 'road');
  const met = {
    id,
    ...when,
    night,
    ...(ground && { ground }),
    ...drawn(draft, id, 0, table ?? tableFor(draft.scene, night, moving)),
  };
  draft.owe(encounter, { ...met, knownTo: 'onSight', details: rollDetails(draft, met) });
}

/** The roll for an encounter, which comes on `chance` or less. */
export function chanceOfMeeting(chance: number, die: number): Omit<Ask, 'title' | 'label' | 'rules'> {
  return {
    die,
    bonus: 0,
    dc: chance,
    edge: 'none',
    under: true,
    secret: true,
    outcomes: [
      ['failure', 'No encounter'],
      ['success', 'Encounter'],
    ],
  };
}
