import type * as v from 'valibot';
import type { Scene } from '../../../model/campaign';
import type { Hex } from '../../../model/map/hex';
import { compass, HexSchema, isOn, neighbours, sideTo } from '../../../model/map/hex';
import { inSight, wordsOf } from '../../../model/map/hexKey';
import { ENTERED, EXPLORED, SCOUTED, SEEN } from '../../../model/map/map';
import type { MapLayers } from '../../../model/map/mapLayers';
import { whereabouts } from '../../../model/map/mapLayers';
import { dueSchema } from '../../../model/party/due';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import { isDue, openDues } from '../../engine/dues';
import type { Handlers } from '../../engine/ruleset';
import { rulesOf } from '../../engine/ruleset';
// What searching, exploring and scouting turn up. The GM sees it first, and then tells the players.
import { mapAsBelieved, reveal, tellAloud, tellOfNothing } from '../../world/fog';
import { found, hiddenParts, markParts, onlyParts, plainParts, tellParts } from '../../world/telling';
import { movesAhead } from '../route';
import { faultInStep } from './position';

/** Exploring or searching turns up all of a hex's hidden locations (F4, S23). */
export function uncover(draft: Draft, at: number): void {
  const where = whereabouts(draft.scene);
  if (!where) return;
  if (hiddenParts(where.key(where.hex) ?? {}).length > 0) {
    draft.owe(found, { id: draft.nextKey('found', 'party'), at });
    return;
  }
  const had = where.key(where.hex)?.features?.some(({ sight }) => sight === 'hidden');
  tellOfNothing(draft, had ? 'The search turns up nothing more.' : 'The search turns up nothing.');
  reveal(draft, [[where.hex, SEEN | ENTERED | EXPLORED]]);
}

const ScoutedSchema = dueSchema('scouted', { hex: HexSchema });
export type ScoutedDue = v.InferOutput<typeof ScoutedSchema>;

/** A scout has seen into this hex, and the players are yet to hear. */
export const scouted: DueKind<ScoutedDue> = {
  name: 'scouted',
  schema: ScoutedSchema,
  fillsScreen: true,
  step: () => ({ label: 'Tell the players', command: { type: 'report', tell: true } }),
};

/** The hex ahead if it is new to the party, or else a new one that has something in it. */
function worthScouting(scene: Scene, where: MapLayers & { hex: Hex }): Hex | undefined {
  const [ahead] = movesAhead(scene);
  const worth = (hex: Hex): number =>
    ((where.fog(hex) ?? 0) & (ENTERED | SCOUTED) ? 0 : 4) +
    2 * Number(hex === ahead?.to) +
    Number(Object.keys(where.key(hex) ?? {}).some((field) => field !== 'imported'));
  return neighbours(where.hex)
    .filter((hex) => isOn(where.map.grid, hex))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** The GM may reveal a neighbour (S23, F18). Days that pass under one press do not stop for it. */
export function oweScouting(draft: Draft, at: number): void {
  const where = draft.records && !draft.group.stay && whereabouts(draft.scene);
  const hex = where ? worthScouting(draft.scene, where) : undefined;
  if (hex !== undefined) draft.owe(scouted, { id: draft.nextKey('scouted', 'party'), at, hex });
}

function tellOfScouting(draft: Draft, where: MapLayers & { hex: Hex }, hex: Hex): void {
  const land = draft.scene.terrains[where.land(hex) ?? '']?.name;
  const key = where.key(hex) ?? {};
  const scouted = `Scouted to the ${compass(where.map.grid.pointy, sideTo(where.hex, hex))}`;
  const rules = rulesOf(draft.scene).cites.scout;
  markParts(draft, { map: where.map.id, hex }, plainParts(key, false), 'all');
  if (inSight(key)) tellAloud(draft, `${scouted}: ${inSight(key)}`, { rules, topic: 'find' });
  else tellAloud(draft, `${scouted}: ${land ?? 'Unmapped country'}.`, { rules });
  mapAsBelieved(draft, hex, wordsOf(onlyParts(key, [...plainParts(key, false), ...plainParts(key, true)])));
  reveal(draft, [[hex, SEEN | SCOUTED]]);
}

declare module '../../engine/commands' {
  interface Commands {
    /** Tells the players what a search or a scout has found, or does not. */
    report: { tell: boolean };
    /** Chooses the neighbour that a scout has seen into. */
    scoutInto: { hex: Hex };
  }
}

export const findHandlers: Handlers = {
  report(draft, { tell }) {
    const [[due], where] = [openDues(draft.scene), whereabouts(draft.scene)];
    if (!isDue(due, found) && !isDue(due, scouted)) return draft.reject('There is nothing to tell.');
    draft.clear(due);
    const hidden = hiddenParts(where?.key(where.hex) ?? {});
    if (!tell || !where) draft.tell({ topic: 'override', text: 'The GM keeps the find secret.', knownTo: 'gm' });
    else if (isDue(due, scouted)) tellOfScouting(draft, where, due.hex);
    else if (hidden.length > 0) tellParts(draft, draft.group.at, hidden);
    // The hex is explored either way: a map that said otherwise would hint at what was kept back.
    if (where && isDue(due, found)) reveal(draft, [[where.hex, SEEN | ENTERED | EXPLORED]]);
    return tell ? 'telling the players' : 'keeping it secret';
  },
  scoutInto(draft, { hex }) {
    const [due] = openDues(draft.scene);
    if (!isDue(due, scouted)) return draft.reject('No scout has come back.');
    const fault = faultInStep(draft.scene, { ...draft.group.here, to: hex });
    if (fault) return draft.reject(fault);
    draft.revise(due, { hex });
    return 'the choice of hex';
  },
};
