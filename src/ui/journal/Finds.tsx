import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { plain } from '../../app/journal';
import { link } from '../../app/route';
import { campaign, isPlayer } from '../../app/session';
import type { Campaign } from '../../model/campaign';
import { inOrder, itemsOf } from '../../model/campaign';
import { hexNumber, hexNumbered } from '../../model/map/hex';
import { cellsOf } from '../../model/map/map';
import { layersOf } from '../../model/map/mapLayers';
import type { Id } from '../../model/values';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { openSheet, visit } from '../kit/sheets';
import { KeyText, knownHere, openHexPeek } from '../place/KeyText';
import { openThread } from '../threads/openThread';
import { knownCountdowns } from '../time/dates';

const MOST_FINDS = 12;
const AROUND = 40;

interface Entry {
  title: string;
  /** Everything that it says, as written and as it is searched. */
  text: string;
  searched: string;
  open: () => void;
}

function entry(title: string, parts: readonly (string | undefined)[], open: () => void): Entry {
  const text = parts.filter(Boolean).join(' · ');
  return { title, text, searched: plain(`${title} ${text}`), open };
}

function SpotText({ id }: { id: Id }): JSX.Element {
  const spot = campaign.value.spots[id];
  return (
    <>
      <KeyText whole written={spot ?? {}} map={undefined} />
      <small>{spot?.visits.length ? `Last here on day ${spot.visits.at(-1)?.[1]}.` : 'The party is here.'}</small>
    </>
  );
}

function entriesOf(known: Campaign, own: Campaign): Entry[] {
  const creatures = inOrder(own.creatures).map(({ id, name, notes, gmNotes }) =>
    entry(name, [notes, gmNotes, ...itemsOf(own, id).map((item) => item.name)], () =>
      visit(link(isPlayer.value ? 'sheet' : 'party', id)),
    ),
  );
  const spots = inOrder(own.spots).map(({ id, name, text, notes }) =>
    entry(name || 'A place', [text, notes], () => openSheet(name || 'A place', <SpotText id={id} />)),
  );
  const hexes = inOrder(known.maps).flatMap((map) =>
    [...cellsOf(known.keys, map.id)].map(([hex, { name, text, notes, features = [] }]) =>
      entry(
        [hexNumber(map.grid, hex), name].filter(Boolean).join(' '),
        [text, ...features.map((one) => one.name), notes],
        () => openHexPeek(map, hex),
      ),
    ),
  );
  const threads = knownCountdowns().map(({ id, name, text, notes, from }) =>
    entry(name, [text, notes, from], () => openThread(id)),
  );
  return [...threads, ...creatures, ...spots, ...hexes];
}

/** A hex is found by its number even when nothing is written of it. */
function numbered(known: Campaign, sought: string): Entry[] {
  return inOrder(known.maps).flatMap((map) => {
    const hex = /^\D{0,4}\d{3}|\d\D\d/.test(sought) ? hexNumbered(map.grid, sought.replace(/^hex\s*/i, '')) : null;
    if (hex === null) return [];
    const layers = layersOf(known, map);
    const title = [hexNumber(map.grid, hex), layers.key(hex)?.name].filter(Boolean).join(' ');
    return entry(title, [known.terrains[layers.land(hex) ?? '']?.name, map.name], () => openHexPeek(map, hex));
  });
}

function excerpt(text: string, word: string): string {
  const from = Math.max(0, plain(text).indexOf(word) - AROUND);
  return `${from > 0 ? '…' : ''}${text.slice(from, from + 3 * AROUND)}${from + 3 * AROUND < text.length ? '…' : ''}`;
}

/** The creatures and places that hold every word sought. Those named so come first. */
export function Finds({ sought }: { sought: string }): JSX.Element | null {
  const known = knownHere();
  const entries = useMemo(() => entriesOf(known, campaign.value), [known, campaign.value]);
  const words = plain(sought).split(/\s+/);
  const exact = numbered(known, sought);
  const matches = entries.filter(
    ({ title, searched }) =>
      words.every((word) => searched.includes(word)) && !exact.some((one) => one.title === title),
  );
  const isNamed = ({ title, searched }: Entry): boolean =>
    words.every((word) => searched.slice(0, title.length).includes(word));
  const found = [...exact, ...matches.filter(isNamed), ...matches.filter((one) => !isNamed(one))];
  return found.length === 0 ? null : (
    <Section
      title={knownCountdowns().length > 0 ? 'Threads, places and creatures' : 'Places and creatures'}
      aside={
        found.length > MOST_FINDS && (
          <small>
            {MOST_FINDS} of {found.length}: add a word
          </small>
        )
      }
    >
      <div class="list">
        {found.slice(0, MOST_FINDS).map(({ title, text, open }, index) => (
          <Row key={index} title={<bdi>{title}</bdi>} hint={excerpt(text, words[0] ?? '')} onClick={open} />
        ))}
      </div>
    </Section>
  );
}
