import { Dices, PenLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { group, isPlayer } from '../../app/session';
import { slice } from '../../app/slices';
import { groupOf, type Scene } from '../../model/campaign';
import { hexNumber } from '../../model/map/hex';
import { RIVERS } from '../../model/map/mapData';
import { knownName, whereabouts } from '../../model/map/mapLayers';
import { capital } from '../../model/words';
import { isOnUnpainted, moveName, terrainHere } from '../../rules/world/terrain';
import { visitsHere } from '../../rules/world/visits';
import { openNewNote } from '../day/sheets';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { knownHere } from './KeyText';
import { writtenHere } from './Place';

const PlaceSheet = lazy(async () => (await import('./PlaceSheet')).PlaceSheet);
const CallSheet = lazy(async () => (await import('../day/rolls/CallSheet')).CallSheet);

function beenHere(now: Scene): string | false {
  const { arrived, day, at, spot } = groupOf(now);
  const [, last] = visitsHere(now).at(-1) ?? [];
  if (last) return last === day ? 'here earlier today' : `last here on day ${last}`;
  return arrived !== null && (at !== null || spot !== null) && (arrived.again ? 'here before' : 'first visit');
}

function titleOf(now: Scene): [title: string, facts: string] {
  const [where, { crossing, here }] = [whereabouts(now), groupOf(now)];
  if (crossing)
    return [
      `Towards ${(where && crossing.move.to !== undefined && knownName(where, crossing.move.to)) || moveName(now, crossing.move)}`,
      crossing.move.label ?? '',
    ];
  const terrain = isOnUnpainted(now) ? 'Unpainted' : (now.terrains[terrainHere(now)]?.name ?? 'Wilds');
  const { name } = writtenHere(now);
  const links = where?.links(where.hex) ?? 0;
  const way = where ? (links & RIVERS ? 'river' : links > 0 && 'road') : here.way === 'road' && 'on the road';
  const facts = [name && terrain, where ? hexNumber(where.map.grid, where.hex) : here.label, way, beenHere(now)];
  return [name || terrain, capital(facts.filter(Boolean).join(' · '))];
}

const named = slice((now) => ({ words: titleOf(knownHere(now)), between: Boolean(groupOf(now).crossing) }));

function Heading(): JSX.Element {
  const [title, facts] = named.value.words;
  const words = (
    <>
      <b>{title}</b>
      <small>{facts || (!isPlayer.value && 'Tap to name this place')}</small>
    </>
  );
  return isPlayer.value || named.value.between ? (
    <p class="heading">{words}</p>
  ) : (
    <button
      type="button"
      class="heading"
      aria-label={`This place: ${title}. ${facts}`}
      onClick={() => openSheet('This place', <PlaceSheet />)}
    >
      {words}
    </button>
  );
}

/** The foot of Day's header: where the party is, with a note and the GM's dice at hand. */
export function PlaceTitle(): JSX.Element {
  return (
    <>
      <Heading />
      <button type="button" class="icon" aria-label="Write a note" onClick={() => openNewNote(group.value.day)}>
        <PenLine size={21} />
      </button>
      {!isPlayer.value && (
        <button
          type="button"
          class="icon"
          aria-label="Call a roll or an encounter"
          onClick={() => openSheet('Call for', <CallSheet />)}
        >
          <Dices size={21} />
        </button>
      )}
    </>
  );
}
