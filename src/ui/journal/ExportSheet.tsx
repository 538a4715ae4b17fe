import { useComputed, useSignal } from '@preact/signals';
import { Printer, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { journalDays, journalIndex } from '../../app/journal';
import { campaign, isPlayer } from '../../app/session';
import { canShareFiles, fileName } from '../../device/share';
import { type JournalExport, journalMarkdown } from '../../formats/journalMarkdown';
import { threadsMarkdown } from '../../formats/threadsMarkdown';
import type { JournalDay } from '../../model/journal/line';
import { whole } from '../../model/values';
import { count } from '../../model/words';
import { journalFor, type Reader } from '../../rules/exchange/journalFor';
import { threadsFor } from '../../rules/exchange/threadWords';
import { Chips, Toggle } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { sendFile } from '../kit/sendFile';
import { setter } from '../kit/setter';
import { usePaper } from '../print/paper';
import { dateWords } from '../time/dates';
import { PaperJournal } from './PaperJournal';

const READERS = [
  ['gm', 'The GM'],
  ['players', 'The players'],
] as const;
const HINTS = {
  gm: 'Everything, with secrets marked.',
  players: 'No GM-only notes or secret rolls, and only where they think they went.',
} as const;

function Choices({ rows }: { rows: JournalDay[] }): JSX.Element {
  const [last = 1, first = 1] = [rows[0]?.day, rows.at(-1)?.day];
  const reader = useSignal<Reader>('gm');
  const workings = useSignal(false);
  const from = useSignal(first);
  const to = useSignal(last);
  const written = useComputed(
    (): JournalExport => ({
      title: campaign.value.about.name,
      days: journalFor(
        rows.filter(({ day }) => from.value <= day && day <= to.value),
        reader.value,
        workings.value,
        dateWords,
      ),
    }),
  );
  const threads = (): ReturnType<typeof threadsFor> => threadsFor(campaign.value, reader.value === 'gm');
  const print = usePaper(() => <PaperJournal {...written.value} threads={threads()} />);
  const file = (ending: string, type: string): File => {
    const whose = isPlayer.value ? '' : reader.value === 'gm' ? ' (GM)' : ' (players)';
    return new File(
      [journalMarkdown(written.value), threadsMarkdown(threads())],
      fileName(`${written.value.title} journal${whose}`, ending),
      {
        type,
      },
    );
  };
  return (
    <>
      {!isPlayer.value && (
        <Chips label="For" options={READERS} hint={HINTS[reader.value]} value={reader.value} onPick={setter(reader)} />
      )}
      {last > first && (
        <div class="pair">
          <NumberField
            label="From day"
            value={from.value}
            schema={whole('The day', first, to.value)}
            onCommit={setter(from)}
          />
          <NumberField
            label="To day"
            value={to.value}
            schema={whole('The day', from.value, last)}
            onCommit={setter(to)}
          />
        </div>
      )}
      <Toggle
        label="With the dice"
        hint="Each roll's dice and DC, even if nothing came of it."
        value={workings.value}
        onChange={setter(workings)}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={print}>
          <Printer size={18} /> Print {count(written.value.days.length, 'day')}
        </button>
        {canShareFiles() && (
          // Chromium shares only the endings that it knows.
          <button type="button" class="button" onClick={() => sendFile(file('md.txt', 'text/plain'), 'share')}>
            <Share2 size={18} /> Share
          </button>
        )}
      </div>
      <Primary inSheet onClick={() => sendFile(file('md', 'text/markdown'))}>
        Save as Markdown
      </Primary>
    </>
  );
}

/** The whole journal is read first, since a browser shares or prints only straight after a tap. */
export function ExportSheet(): JSX.Element {
  const rows = useSignal<JournalDay[] | Error | null>(null);
  useLayoutEffect(() => void journalIndex().then(journalDays).then(setter(rows), setter(rows)), []);
  const read = rows.value;
  if (!read) return <p class="faint">Reading the journal…</p>;
  if (!Array.isArray(read)) return <p class="notice">The journal could not be read: {read.message}</p>;
  return read.length > 0 ? <Choices rows={read} /> : <p class="empty">There is nothing to export yet.</p>;
}
