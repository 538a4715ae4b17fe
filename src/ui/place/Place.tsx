import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { journalDays } from '../../app/journal';
import { campaign, group, opened } from '../../app/session';
import { groupOf, placeTag, type Scene } from '../../model/campaign';
import type { JournalDay } from '../../model/journal/line';
import { currentLines, isStory } from '../../model/journal/reading';
import { type HexKey, wordsOf } from '../../model/map/hexKey';
import { whereabouts } from '../../model/map/mapLayers';
import { names } from '../../model/words';
import { hiddenParts, onlyParts, type Part, plainParts } from '../../rules/world/telling';
import { visitsHere } from '../../rules/world/visits';
import { openNoticeCheck } from '../day/sheets';
import { GmOnly } from '../kit/GmOnly';
import { setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { KeyText, mapHere, Prose, textsOf } from './KeyText';
import { PartsTelling } from './PlaceTelling';

const MOST_TOLD = 3;
/** The paragraphs and boxes that Day has room for, and the letters that a box can hold there. */
const [ROOM, BOX_LETTERS] = [2, 80];

/** What has been written of the place where the party is. Part of the way into a World hex, it is at none. */
export function writtenHere(now: Scene): HexKey {
  const [where, { spot, crossing }] = [whereabouts(now), groupOf(now)];
  return (crossing ? undefined : where ? where.key(where.hex) : now.spots[spot ?? '']) ?? {};
}

/** What happened on the earlier visits, and what has been noted here. It is read from the journal after the screen is up. */
function Then({ most }: { most: number }): JSX.Element | null {
  const past = useSignal<JournalDay[]>([]);
  const { at } = placeTag(campaign.value);
  const visits = visitsHere(campaign.value);
  const days = [
    ...new Set(
      visits.flatMap(([from, to]) => Array.from({ length: Math.min(14, to - from + 1) }, (_, back) => to - back)),
    ),
  ];
  const { day } = group.value;
  const earlier = days.filter((one) => one !== day);
  useEffect(() => {
    if (earlier.length > 0) journalDays(earlier).then(setter(past), console.warn);
  }, [earlier.join(), earlier.length > 0 && opened.value]);
  const lines = [...past.value.filter((row) => row.day !== day), { day, lines: opened.value?.today ?? [] }]
    .filter((row) => days.includes(row.day))
    .sort((a, b) => a.day - b.day)
    .flatMap((row) => currentLines(row.lines))
    .filter((line) => line.at === at && isStory(line))
    .slice(-most);
  return lines.length === 0 ? null : (
    <ul class="then">
      {lines.map(({ day, text, knownTo }, index) => (
        <li key={index}>
          <b>Day {day}</b> {knownTo === 'gm' && <GmOnly />} <Prose text={text} map={mapHere()} />
        </li>
      ))}
    </ul>
  );
}

/** How today's checks for a hidden location went. */
function Noticed({ feature }: { feature: number }): JSX.Element | null {
  const { at } = placeTag(campaign.value);
  const checks = (opened.value?.today ?? []).filter((line) => line.sought === feature && line.at === at);
  const sharp = new Set(
    checks.flatMap(({ creature = '', roll }) =>
      roll?.outcome === 'success' ? (campaign.value.creatures[creature] ?? []) : [],
    ),
  );
  return checks.length === 0 ? null : (
    <b class="noticed">{sharp.size > 0 ? `Noticed by ${names([...sharp])}.` : 'Nobody noticed.'} </b>
  );
}

const openInFull = (): void => openSheet(writtenHere(campaign.value).name || 'Here', <Place whole />);

/** What to say here. On Day, whatever does not fit waits behind one button. */
export function Place({ whole }: { whole?: boolean }): JSX.Element {
  const [written, map, { at }] = [writtenHere(campaign.value), mapHere(), group.value];
  const { features = [] } = written;
  const untold = plainParts(written, false);
  // What the GM has told on this visit can be taken back here; later, from the place's sheet.
  const isFirstVisit = visitsHere(campaign.value).length === 0;
  const told = plainParts(written, true).filter(
    (part) => isFirstVisit && (part === 'name' ? written : features[part])?.knownTo === 'all',
  );
  const hidden = hiddenParts(written);
  const apart = [...untold, ...told, ...hidden];
  const key = { ...written, features: features.filter((_, index) => !apart.includes(index)) };
  const { aloud, forGm } = textsOf(key);
  const boxes = [untold, told, ...hidden.map((index) => [index])].filter(({ length }) => length > 0);
  const spare = ROOM - Number(Boolean(aloud)) - Number(forGm) - boxes.length;
  const isLong = (parts: Part[]): boolean => wordsOf(onlyParts(written, parts)).join().length > BOX_LETTERS;
  if (!whole && (spare < (isFirstVisit ? 0 : 1) || boxes.some(isLong))) {
    // With nothing to read aloud, there is still room to tell the players where they are.
    const atHand = !aloud && untold.length > 0 && !isLong(untold);
    const waits = [
      !atHand && untold.length > 0 && `${untold.length} to tell`,
      hidden.length > 0 && `${hidden.length} hidden`,
    ].filter(Boolean);
    return (
      <section class="place stack tight" aria-label="This place">
        {atHand && <PartsTelling place={at} parts={untold} told={false} />}
        <KeyText written={key} map={map}>
          <button type="button" class="button quiet" onClick={openInFull}>
            {(waits.length > 0 ? waits : [isFirstVisit ? 'Told' : 'Last time']).map((words) => (
              <span key={words}>{words} </span>
            ))}
          </button>
        </KeyText>
      </section>
    );
  }
  return (
    <section class="place stack tight" aria-label="This place">
      {untold.length > 0 && <PartsTelling place={at} parts={untold} told={false} />}
      {told.length > 0 && <PartsTelling place={at} parts={told} told />}
      <KeyText written={key} map={map} whole={whole} />
      {hidden.map((index) => (
        <PartsTelling
          key={index}
          place={at}
          parts={[index]}
          told={false}
          label="Reveal"
          shown={
            <>
              <Noticed feature={index} />
              <b class="whose">Hidden</b> <Prose whole text={features[index]?.name ?? ''} map={map} />
            </>
          }
        >
          <button type="button" class="button quiet" onClick={() => openNoticeCheck(index)}>
            Check
          </button>
        </PartsTelling>
      ))}
      <Then most={whole ? MOST_TOLD : Math.max(1, spare)} />
    </section>
  );
}
