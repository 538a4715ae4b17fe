import { type Chart, join, type LinkKind } from '../../model/chart';
import { type Hex, isOn, neighbours } from '../../model/hex';
import type { HexKey } from '../../model/hexKey';
import { ENTERED, EXPLORED, FOG, SEEN } from '../../model/map';
import { type Survey, surveyOf, whereabouts } from '../../model/survey';
import type { Id } from '../../model/values';
import type { Draft } from '../engine/draft';
import { reroute } from '../travel/route';
import { mark } from './cells';
import { moveTo } from './passage';

/** Once the party's map has changed, its route may no longer be the fastest, nor the hex it is crossing into the same. */
export function adjustJourney(draft: Draft): void {
  const { campaign, party } = draft;
  const [where, { crossing }] = [whereabouts(campaign), party];
  const to = crossing?.move.to;
  if (where && crossing && to !== undefined && where.land(to) !== crossing.move.terrain)
    draft.setParty({ crossing: where.land(to) ? { ...crossing, move: moveTo(campaign, where, where.hex, to) } : null });
  reroute(draft);
}

function redrawn(draft: Draft, { map }: Survey, label: string): string {
  if (draft.party.at?.map === map.id && draft.campaign !== draft.before) adjustJourney(draft);
  return label;
}

/** A null terrain unpaints. */
export function paint(draft: Draft, survey: Survey, hexes: readonly Hex[], terrain: Id | null): string {
  if (terrain && !draft.campaign.terrains[terrain]) return draft.reject('There is no such terrain.');
  const changed = hexes.filter((hex) => isOn(survey.map.grid, hex) && (survey.land(hex) ?? null) !== terrain);
  mark(
    draft,
    'land',
    survey.map.id,
    changed.map((hex) => [hex, terrain] as const),
  );
  return redrawn(draft, survey, 'the painting');
}

/** The hexes of one terrain that are joined to this one. */
export function patchAround({ map, land }: Survey, start: Hex): Hex[] {
  const terrain = land(start);
  const patch = new Set([start]);
  for (const hex of patch)
    for (const next of neighbours(hex)) if (isOn(map.grid, next) && land(next) === terrain) patch.add(next);
  return [...patch];
}

/** Draws a road, or a river in its direction of flow, through hexes that follow one another. */
export function drawLink(draft: Draft, survey: Survey, kind: LinkKind, through: readonly Hex[]): string {
  const links = new Map(through.map((hex) => [hex, survey.links(hex) ?? 0]));
  through
    .slice(1)
    .forEach((hex, index) => void join({ grid: survey.map.grid, links }, kind, through[index] as Hex, hex));
  const drawn = [...links].filter(([hex, bits]) => bits !== (survey.links(hex) ?? 0));
  mark(draft, 'links', survey.map.id, drawn);
  return redrawn(draft, survey, `the ${kind}`);
}

/** A stroke erases the links that it runs along, and a tap all those of its hex. */
export function eraseLinks(draft: Draft, survey: Survey, through: readonly Hex[]): string {
  const [first = 0] = through;
  const pairs =
    through.length > 1
      ? through.slice(1).map((hex, index) => [through[index] as Hex, hex] as const)
      : neighbours(first).map((hex) => [first, hex] as const);
  const touched = [...new Set(pairs.flat())].filter((hex) => survey.links(hex));
  const links = new Map(touched.map((hex) => [hex, survey.links(hex) ?? 0]));
  for (const [from, to] of pairs)
    for (const kind of ['road', 'river'] as const) join({ grid: survey.map.grid, links }, kind, from, to, false);
  mark(
    draft,
    'links',
    survey.map.id,
    touched.map((hex) => [hex, links.get(hex) ?? null] as const),
  );
  return redrawn(draft, survey, 'the erasing');
}

function filled(key: HexKey): HexKey | null {
  const fields = Object.entries(key).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return fields.length > 0 ? Object.fromEntries(fields) : null;
}

/** Changes the given fields of each hex's key, and keeps the others. */
export function writeKeys(draft: Draft, survey: Survey, keys: Iterable<readonly [Hex, HexKey]>): string {
  const written = [...keys].map(([hex, set]) => [hex, filled({ ...survey.key(hex), ...set })] as const);
  mark(draft, 'keys', survey.map.id, written);
  return redrawn(draft, survey, 'the change to the hex');
}

/** A chart with a key laid over it. Nothing that the GM had written is lost, and laying it twice adds nothing. */
export function keyedOver(chart: Chart, land: Chart['land'], keys: Chart['keys']): Chart {
  const merged = [...keys].map(([hex, key]) => {
    const { notes = '', features = [], ...rest } = chart.keys.get(hex) ?? {};
    const more = (key.features ?? []).filter(({ name }) => !features.some((old) => old.name === name));
    const both = notes.includes(key.notes ?? '') ? notes : [notes, key.notes].filter(Boolean).join('\n');
    return [hex, filled({ ...rest, ...key, notes: both, features: [...features, ...more] }) ?? {}] as const;
  });
  return { ...chart, land: new Map([...chart.land, ...land]), keys: new Map([...chart.keys, ...merged]) };
}

export function writeChart(draft: Draft, id: Id, { land, keys }: Chart): string {
  const map = draft.campaign.maps[id];
  if (!map) return draft.reject('That map is gone.');
  const survey = surveyOf(draft.campaign, map);
  mark(draft, 'land', id, land);
  mark(draft, 'keys', id, keys);
  return redrawn(draft, survey, 'the hex key');
}

export const FOGS = { unseen: 0, seen: SEEN, entered: SEEN | ENTERED, explored: FOG } as const;
export type FogLevel = keyof typeof FOGS;

export function fogLevel(fog = 0): FogLevel {
  return fog & EXPLORED ? 'explored' : fog & ENTERED ? 'entered' : fog & SEEN ? 'seen' : 'unseen';
}

/** The GM's own hand on the fog. The trail and camps of a hex go only when it is hidden altogether. */
export function setFog(draft: Draft, survey: Survey, hexes: readonly Hex[], level: FogLevel): string {
  const cells = hexes
    .filter((hex) => isOn(survey.map.grid, hex) && fogLevel(survey.fog(hex)) !== level)
    .map((hex) => [hex, level === 'unseen' ? null : ((survey.fog(hex) ?? 0) & ~FOG) | FOGS[level]] as const);
  mark(draft, 'fog', survey.map.id, cells);
  return level === 'unseen' ? 'the hiding' : 'the revealing';
}
