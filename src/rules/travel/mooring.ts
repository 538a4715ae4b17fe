import * as v from 'valibot';
import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { vehicles } from '../../model/groups';
import { isBoat, type Vehicle, type VehicleKind } from '../../model/party/creature';
import { dueSchema } from '../../model/party/due';
import type { Move, Way } from '../../model/party/party';
import { MoveSchema } from '../../model/party/party';
import type { Id } from '../../model/values';
import { IdSchema } from '../../model/values';
import { names } from '../../model/words';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { characters } from '../sheets/members';
import { leave } from './leftBehind';
import { baggage, vehicleOf } from './seats';

const WAYS_OF: Record<VehicleKind, readonly Way[]> = {
  wagon: ['land', 'road'],
  rowboat: ['boat', 'portage'],
  sailboat: ['boat', 'portage'],
  train: ['rail'],
};

/** The vehicles that cannot make a move by themselves. One that people still sit in is objected to elsewhere. */
function stranded(scene: Scene, { way }: Move): Vehicle[] {
  if (scene.about.role !== 'gm') return [];
  const unable = vehicles(scene).filter(({ kind }) => !WAYS_OF[kind].includes(way));
  return unable.filter((vehicle) => !characters(scene).some((character) => vehicleOf(scene, character) === vehicle));
}

/** A train is always left, and so is a boat without a map, where it can be taken up anywhere (C11). */
function isAskedAbout(scene: Scene, vehicle: Vehicle): boolean {
  return vehicle.kind === 'wagon' || (isBoat(vehicle) && groupOf(scene).at !== null);
}

/** Leaves what cannot come on a move. Returns the vehicles that the GM must be asked about first. */
export function leaveStranded(draft: Draft, move: Move): Vehicle[] {
  const { scene, group } = draft;
  if (inOrder(scene.vehicles).length === 0) return [];
  const unable = stranded(scene, move);
  const hauled = group.hauled.filter((id) => unable.some((vehicle) => vehicle.id === id));
  if (hauled.length < group.hauled.length) draft.setGroup({ hauled });
  const undecided = unable.filter(({ id }) => !hauled.includes(id));
  const unasked = undecided.filter((vehicle) => !isAskedAbout(scene, vehicle)).map(({ id }) => id);
  if (unasked.length > 0) leave(draft, unasked);
  return undecided.filter((vehicle) => isAskedAbout(scene, vehicle));
}

export function haul(draft: Draft, ids: readonly Id[], { way }: Move): void {
  const hauled = vehicles(draft.scene).filter(({ id }) => ids.includes(id));
  draft.setGroup({ hauled: [...draft.group.hauled, ...hauled.map(({ id }) => id)] });
  const how =
    way !== 'land' && way !== 'road'
      ? 'Taken aboard'
      : baggage(draft.scene) === 'wagon'
        ? 'Loaded on the wagon'
        : 'Carried, at a walk';
  draft.tell({ topic: 'party', text: `${how}: ${names(hauled)}.`, rules: ['C3', 'C11'] });
}

const MoorSchema = dueSchema('moor', { move: MoveSchema, vehicles: v.array(IdSchema) });
export type MoorDue = v.InferOutput<typeof MoorSchema>;

/** These vehicles cannot make the move by themselves. */
export const moor: DueKind<MoorDue> = {
  name: 'moor',
  schema: MoorSchema,
  deliberate: true,
  step(scene, due) {
    const left = names(due.vehicles.flatMap((id) => scene.vehicles[id] ?? []));
    return { label: `Leave ${left || 'it'} here, and go on`, command: { type: 'moor', leave: true } };
  },
};
