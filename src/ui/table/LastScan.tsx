import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { journalDays } from '../../app/journal';
import { campaign } from '../../app/session';
import { unheardOf } from '../../model/exchange/leftOut';
import type { Table } from '../../model/exchange/view';
import type { JournalDay } from '../../model/journal/line';
import { currentLines, inChapter } from '../../model/journal/reading';
import { hexNumber } from '../../model/map/hex';
import { wordsOf } from '../../model/map/hexKey';
import { hexesOf, UNTOLD } from '../../model/map/knownMap';
import { count, withoutFullStop } from '../../model/words';
import { ago } from '../keeping/when';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { tableTime } from './heard';
import { KnownParty } from './KnownParty';

const DAYS_READ = 60;

/** The words of each place that the party knows: by its maps, or else by the journal. */
function placesTold({ maps }: Table, days: readonly JournalDay[]): [string, string][] {
  const mapped = maps.flatMap((map) =>
    hexesOf(map).flatMap(({ hex, key }): [string, string][] => {
      const [name, ...more] = wordsOf(key).filter((words) => words !== UNTOLD);
      return name ? [[`${name} (${hexNumber(map.grid, hex)})`, more.join('; ')]] : [];
    }),
  );
  const onMap = new Set(maps.flatMap(({ names }) => names));
  const written = days
    .flatMap(({ lines }) => currentLines(lines))
    .flatMap(({ place, text }): [string, string][] =>
      place && !onMap.has(place) ? [[place, withoutFullStop(text) === place ? '' : text]] : [],
    );
  return [...mapped, ...new Map(written)];
}

/** What the last table code said, and how old that is. */
export function LastScan({ table }: { table: Table }): JSX.Element {
  const { scanned, chapter } = campaign.value.player;
  const days = useSignal<JournalDay[]>([]);
  useEffect(() => {
    const { day: last } = table.party;
    const wanted = Array.from({ length: Math.min(last, DAYS_READ) }, (_, back) => last - back).reverse();
    journalDays(wanted).then(
      (read) => setter(days)(read.map(({ day, lines }) => ({ day, lines: inChapter(lines, chapter) }))),
      (error: Error) => toast(`The journal could not be read: ${error.message}`),
    );
  }, [table]);
  const [unheard, places] = [unheardOf(days.value), placesTold(table, days.value)];
  const at = scanned?.at;
  return (
    <Section title={`The party on ${tableTime(table)}`}>
      <small>
        {at && `Scanned ${ago(at)} at ${new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' })}. `}
        {unheard && `${unheard} Their code as a file or text has every day.`}
      </small>
      <KnownParty table={table} timeless />
      {places.length > 0 && (
        <details>
          <summary>{count(places.length, 'place')} that you know of</summary>
          {places.map(([name, words], index) => (
            <p key={index} dir="auto">
              <b>{name}</b> {words}
            </p>
          ))}
        </details>
      )}
    </Section>
  );
}
