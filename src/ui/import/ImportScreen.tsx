import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { aimAtLast, aimAtNew, destination } from '../../app/destination';
import { lastOpened } from '../../app/session';
import { listed } from '../../model/words';
import { FileButton } from '../kit/FileButton';
import { Screen } from '../kit/Screen';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { Fault } from './Fault';
import { stepsFor } from './kinds';
import { beginSteps, imported, makeWay, nextStep, type Step, steps } from './queue';
import { useShared } from './useShared';
import './import.css';

const TYPING_PAUSE_MS = 250;
const PAINT_EVERY_MS = 50;

const READING = <p class="faint">Reading…</p>;

function Preview({ step }: { step: Step }): JSX.Element {
  const body = useSignal(READING);
  useLayoutEffect(() => {
    Promise.resolve()
      .then(step.preview)
      .catch((error: unknown) => {
        step.worked = false;
        return <Fault error={error} />;
      })
      .then(setter(body));
    const typed = ({ target }: Event): void => {
      if ((target as Element).closest('form')) step.worked = true;
    };
    document.addEventListener('input', typed);
    return () => document.removeEventListener('input', typed);
  }, []);
  return body.value;
}

function Welcome(): JSX.Element {
  return (
    <div class="stack tight faint">
      <p>Choose a map, its key and your tables together. You see what would change before anything does.</p>
      <dl class="importable">
        <dt>Maps</dt>
        <dd>A picture, a file from Text Mapper, Hexfriend, Worldographer or Tiled.</dd>
        <dt>Hex keys</dt>
        <dd>A sheet, Markdown headings or numbered paragraphs; a note for each hex, or a zip of them.</dd>
        <dt>Tables</dt>
        <dd>Encounters or weather: an .xlsx or CSV file, copied cells, a list, an Obsidian note or a Foundry table.</dd>
        <dt>Calendars</dt>
        <dd>From Fantasy-Calendar, Calendarium or Simple Calendar.</dd>
        <dt>Rules</dt>
        <dd>A file that the Rules screen exported.</dd>
        <dt>Backups</dt>
        <dd>Whole campaigns, or just their tables and maps.</dd>
        <dt>Codes</dt>
        <dd>A table code or a sheet code that was sent as text or as a file.</dd>
      </dl>
    </div>
  );
}

export function ImportScreen(): JSX.Element {
  const pasted = useSignal('');
  const reading = useSignal(false);
  const share = useSignal<number | null>(null);
  /** Counts the things offered, so that a slow one cannot replace a later one. */
  const turns = useRef(0);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);

  const stopReading = (): void => {
    clearTimeout(pause.current);
    turns.current++;
    [reading.value, share.value] = [false, null];
  };
  const offer = async (files: File[]): Promise<void> => {
    const turn = turns.current;
    let painted = 0;
    const all = await stepsFor(files, async (done) => {
      if (turn !== turns.current) throw new Error('Something else was chosen.');
      if (performance.now() - painted < PAINT_EVERY_MS) return;
      share.value = done;
      await new Promise((resume) => setTimeout(resume));
      painted = performance.now();
    });
    if (turn !== turns.current) return;
    const [shown] = steps.value;
    steps.value = [...steps.value, ...all];
    [reading.value, share.value] = [false, null];
    if (shown) toast(`That comes after ${shown.name || 'what you pasted'}.`);
  };
  const choose = (...files: File[]): Promise<void> => {
    stopReading();
    makeWay();
    if (steps.value.every(({ name }) => name)) pasted.value = '';
    reading.value = true;
    return offer(files);
  };
  const paste = (text: string): void => {
    stopReading();
    steps.value = steps.value.filter(({ name }) => name);
    makeWay();
    [pasted.value, reading.value] = [text, text.trim() !== ''];
    if (reading.value) pause.current = setTimeout(() => offer([new File([text], '')]), TYPING_PAUSE_MS);
  };

  useLayoutEffect(() => {
    aimAtLast().catch((error: Error) => {
      toast(error.message);
      // If this fails too, the toast has already said why.
      aimAtNew().catch(console.warn);
    });
    return () => {
      stopReading();
      beginSteps([]);
      destination.value = null;
    };
  }, []);

  useShared(choose, paste);

  const [step, next] = steps.value;
  const name = step?.name;
  const done = imported.value.map((one) => one.name);
  // Each preview starts afresh, from the top.
  const key = useMemo(() => ({}), [step]);
  useLayoutEffect(() => document.querySelector('.scroll')?.scrollTo(0, 0), [step]);
  return (
    <Screen title="Import" back={lastOpened.value ? `#/c/${lastOpened.value}/` : '#/campaigns'}>
      <FileButton label="Choose files" multiple onFile={choose} />
      {(!(step && (next || done.length > 0)) || steps.value.at(-1)?.name === '') && (
        <textarea
          class="pasted"
          rows={name ? 1 : pasted.value ? 3 : 5}
          wrap="off"
          spellcheck={false}
          aria-label="Paste here"
          placeholder={name ? 'Or paste here' : 'Or paste here, such as:\n1-3  2d4 wolves\n4-6  A lost pilgrim'}
          value={pasted.value}
          onInput={({ currentTarget }) => paste(currentTarget.value)}
        />
      )}
      {done.some(Boolean) && (
        <small role="status">
          ✓ Imported <bdi>{listed(done)}</bdi>.
        </small>
      )}
      {name && (
        <div class="chosen">
          <bdi class="row-title">{name}</bdi>
          {next ? (
            <button type="button" class="button quiet" onClick={nextStep}>
              Skip
            </button>
          ) : (
            <button type="button" class="icon" aria-label="Close the file" onClick={nextStep}>
              <X size={20} />
            </button>
          )}
        </div>
      )}
      {share.value !== null && <progress aria-label="Notes read" value={share.value} />}
      {step?.notes?.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {step ? <Preview key={key} step={step} /> : reading.value ? READING : <Welcome />}
    </Screen>
  );
}
