import { type Campaign, inOrder, type Scene } from '../../model/campaign';
import type { Move, Route } from '../../model/party/party';
import { listed } from '../../model/words';
import { Draft } from '../engine/draft';
import { obstacle } from '../travel/moves';
import { changeOver } from '../travel/route';

const MOST_LEGS = 50;
const MOST_HEXES = 999;

const WAYS: Record<string, Move> = {
  road: { terrain: 'plains', way: 'road' },
  downstream: { terrain: 'plains', way: 'boat', current: 'with' },
  river: { terrain: 'plains', way: 'boat', current: 'with' },
  upstream: { terrain: 'plains', way: 'boat', current: 'against' },
  coast: { terrain: 'water', way: 'boat', current: 'with' },
  lake: { terrain: 'water', way: 'boat', current: 'still' },
  portage: { terrain: 'plains', way: 'portage' },
  rail: { terrain: 'plains', way: 'rail' },
  train: { terrain: 'plains', way: 'rail' },
};

/** Without case, a plural's s, or the word "hexes". */
function stem(words: string): string {
  return words
    .toLowerCase()
    .replace(/\b(hex(es)?|leagues?|of)\b/g, '')
    .replace(/s\b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function moveNamed(campaign: Campaign, words: string): Move | undefined {
  const sought = stem(words);
  for (const { id, name, travelsAs } of inOrder(campaign.terrains)) {
    if (sought === stem(name))
      return travelsAs === 'water' ? { terrain: id, way: 'boat', current: 'still' } : { terrain: id, way: 'land' };
    if (sought === `${stem(name)} road`) return { terrain: id, way: 'road' };
  }
  return Object.hasOwn(WAYS, sought) ? WAYS[sought] : undefined;
}

/** Reads "6 road, 3 forest", or says what it cannot read. */
export function readLegs(campaign: Campaign, typed: string): Route['legs'] | string {
  const parts = typed
    .normalize('NFKC')
    .split(/[,;+\n]|\b(?:then|and)\b/i)
    .flatMap((part) => part.split(/(?<=\p{L}{2})\s+(?=\d+\s*\p{L})/u))
    .map((part) => part.trim().replace(/\.$/, ''))
    .filter(Boolean);
  if (parts.length > MOST_LEGS) return `A journey can have at most ${MOST_LEGS} legs.`;
  const legs: Route['legs'] = [];
  for (const part of parts) {
    const [, before, words = '', after] =
      /^(?:([-\d.]+)\s*(?:[x×]\s)?\s*)?(.*?)(?:\s+[x×]?\s*([-\d.]+))?$/su.exec(part) ?? [];
    const [hexes, move] = [Number(before ?? after ?? 1), moveNamed(campaign, words)];
    if (!move) {
      const known = [
        ...inOrder(campaign.terrains).map(({ name }) => name.toLowerCase()),
        'road',
        'downstream',
        'upstream',
        'portage',
        'rail',
      ];
      return `“${part}” names no kind of hex. There are ${listed(known)}.`;
    }
    if (!Number.isInteger(hexes) || hexes < 1 || hexes > MOST_HEXES)
      return `In “${part}”, the hexes must be a whole number from 1 to ${MOST_HEXES}.`;
    legs.push({ move, hexes });
  }
  return legs;
}

/** Legs as `readLegs` takes them. */
export function writeLegs(campaign: Campaign, legs: Route['legs']): string {
  const words = ({ terrain, way, current }: Move): string => {
    const name = campaign.terrains[terrain]?.name.toLowerCase() ?? 'plains';
    if (way === 'land' || (way === 'boat' && current === 'still')) return name;
    if (way === 'road' && terrain !== 'plains') return `${name} road`;
    if (way !== 'boat') return way;
    return current === 'against' ? 'upstream' : terrain === 'water' ? 'coast' : 'downstream';
  };
  return legs.map(({ move, hexes }) => `${hexes} ${words(move)}`).join(', ');
}

/** Why the party cannot follow these legs, or null. It sets out as it is, and boards or lands between them. */
export function faultInLegs(scene: Scene, legs: Route['legs']): string | null {
  const draft = new Draft(scene, null, false);
  draft.setGroup({ awake: 0, travelled: 0, crossing: null });
  for (const [at, leg] of legs.entries()) {
    changeOver(draft, legs[at - 1]?.move ?? leg.move, leg.move);
    const blocked = obstacle(draft.snapshot(), leg.move);
    if (blocked) return `No route${at > 0 ? ` at “${writeLegs(scene, [leg])}”` : ''}. ${blocked}`;
  }
  return null;
}
