import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { journalDays } from '../../app/journal';
import { campaign, opened, party } from '../../app/session';
import type { Campaign } from '../../model/campaign';
import { partyOf, placeTag } from '../../model/campaign';
import type { HexKey } from '../../model/hexKey';
import type { JournalDay } from '../../model/journal';
import { isStory, standing } from '../../model/journal';
import { whereabouts } from '../../model/mapLayers';
import { names } from '../../model/words';
import { isFound, revealFeature } from '../../rules/map/finds';
import { visitsHere } from '../../rules/map/visits';
import { openNoticeCheck } from '../day/sheets';
import { actBy } from '../kit/act';
import { singly } from '../kit/doubleTap';
import { setter } from '../kit/setter';
import { KeyText, mapHere, Prose } from './KeyText';

const MOST_TOLD = 3;

/** What has been written of the place where the party is. Part of the way into a World hex, it is at none. */
export function writtenHere(now: Campaign): HexKey {
  const [where, { spot, crossing }] = [whereabouts(now), partyOf(now)];
  return (crossing ? undefined : where ? where.key(where.hex) : now.spots[spot ?? '']) ?? {};
}

/** What happened on the earlier visits, and what has been noted here. It is read from the journal after the screen is up. */
function Then(): JSX.Element | null {
  const past = useSignal<JournalDay[]>([]);
  const { at } = placeTag(campaign.value);
  const visits = visitsHere(campaign.value);
  const days = [
    ...new Set(
      visits.flatMap(([from, to]) => Array.from({ length: Math.min(14, to - from + 1) }, (_, back) => to - back)),
    ),
  ];
  const { day } = party.value;
  const earlier = days.filter((one) => one !== day);
  useEffect(() => {
    if (earlier.length > 0) journalDays(earlier).then(setter(past), console.warn);
  }, [earlier.join(), earlier.length > 0 && opened.value]);
  const lines = [...past.value.filter((row) => row.day !== day), { day, lines: opened.value?.today ?? [] }]
    .filter((row) => days.includes(row.day))
    .sort((a, b) => a.day - b.day)
    .flatMap((row) => standing(row.lines))
    .filter((line) => line.at === at && isStory(line))
    .slice(-MOST_TOLD);
  return lines.length === 0 ? null : (
    <ul class="then">
      {lines.map(({ day, text, only }, index) => (
        <li key={index}>
          <b>Day {day}</b> {only === 'gm' && <b class="whose">GM</b>} <Prose text={text} map={mapHere()} />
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
    <b class="noticed">{sharp.size > 0 ? `Noticed by ${names([...sharp])}` : 'Nobody noticed'}</b>
  );
}

export function Place(): JSX.Element {
  const where = whereabouts(campaign.value);
  return (
    <section class="place stack tight" aria-label="This place">
      <KeyText
        written={writtenHere(campaign.value)}
        map={where?.map}
        isFound={(feature) => where !== null && isFound(party.value, where, where.hex, feature)}
        actions={(index) => (
          <>
            <Noticed feature={index} />
            <button type="button" class="button quiet" onClick={() => openNoticeCheck(index)}>
              Check
            </button>
            <button
              type="button"
              class="button quiet"
              onClick={() => singly(() => actBy((draft) => revealFeature(draft, index)))}
            >
              Reveal
            </button>
          </>
        )}
      />
      <Then />
    </section>
  );
}
