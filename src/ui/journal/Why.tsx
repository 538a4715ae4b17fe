import type { JSX } from 'preact';
import { isPlayer } from '../../app/session';
import { isOwnNote, type Line } from '../../model/journal/line';
import type { Paragraph } from '../../model/journal/paragraphs';
import { arithmetic } from '../../model/journal/roll';
import { GmOnly } from '../kit/GmOnly';
import { lazy } from '../kit/lazy';
import { CitedRules } from '../kit/RuleNotes';
import { openSheet } from '../kit/sheets';
import { PlayersRead } from './PlayersRead';

const CorrectionSheet = lazy(async () => (await import('./CorrectionSheet')).CorrectionSheet);

/** The GM's own notes are rewritten, and have no first wording. */
function openCorrection(line: Line): void {
  if (isOwnNote(line)) import('./NoteSheet').then(({ openNote }) => openNote(line.day, line), console.warn);
  else openSheet('Correct the record', <CorrectionSheet line={line} />);
}

export function Why({ lines }: { lines: Paragraph }): JSX.Element {
  const rules = lines.flatMap((line) => line.rules ?? []);
  return (
    <>
      {lines.map((line) => (
        <div key={line.text} class="stack tight">
          <p class="lead">
            {line.text} {line.knownTo === 'gm' && <GmOnly />}
          </p>
          {line.shown && line.knownTo !== 'gm' && <PlayersRead words={line.shown} />}
          {line.corrects?.reworded && (
            <small>
              First wording: <bdi>{line.first}</bdi>
            </small>
          )}
          {line.roll && <p class="working">{arithmetic(line.roll)}</p>}
          {line.why && <p class="working">{line.why}</p>}
          {!isPlayer.value && (
            <button type="button" class="button" onClick={() => openCorrection(line)}>
              Reword, {line.knownTo === 'gm' ? 'tell' : 'hide'} or star…
            </button>
          )}
        </div>
      ))}
      {rules.length > 0 ? (
        <CitedRules lines={lines} />
      ) : (
        <p class="faint">No rule caused this: it was entered at the table.</p>
      )}
    </>
  );
}
