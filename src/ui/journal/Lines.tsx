import type { JSX } from 'preact';
import { arithmetic, isOwnNote, type Line } from '../../model/journal';
import { timeOfDay } from '../../model/words';
import { RuleNotes } from '../kit/lazyRules';
import { openSheet } from '../kit/sheets';
import './lines.css';

type Paragraph = [Line, ...Line[]];

/** "No encounter." reads as the end of the line that it was rolled for. */
function paragraphs(lines: readonly Line[]): Paragraph[] {
  const all: Paragraph[] = [];
  for (const line of lines) {
    // The GM reads the true line in place of the one made up for the players.
    if (line.only === 'players') continue;
    const cause =
      line.topic === 'quiet' && all.findLast(([{ topic }]) => !['roll', 'harm', 'rest', 'place'].includes(topic));
    if (cause && cause.length === 1 && ['move', 'activity'].includes(cause[0].topic) && !line.key?.includes('night'))
      cause.push(line);
    else {
      // A move is told when it ends, so the rolls made on the way go before it.
      const after =
        line.roll || line.topic === 'harm' || line.topic === 'rest'
          ? all.findLastIndex(([{ topic, time }]) => time <= line.time || !['move', 'place'].includes(topic)) + 1
          : all.length;
      all.splice(after, 0, [line]);
    }
  }
  return all;
}

function Why({ lines }: { lines: Paragraph }): JSX.Element {
  const rules = lines.flatMap((line) => line.rules ?? []);
  return (
    <>
      {lines.map(({ text, why, roll, only }) => (
        <div key={text} class="stack tight">
          <p class="lead">
            {text} {only === 'gm' && <span class="tag">GM only</span>}
          </p>
          {roll && <p class="working">{arithmetic(roll)}</p>}
          {why && <p class="working">{why}</p>}
        </div>
      ))}
      {rules.length > 0 ? (
        <RuleNotes ids={rules} />
      ) : (
        <p class="faint">No rule caused this: it was entered at the table.</p>
      )}
    </>
  );
}

interface Props {
  lines: readonly Line[];
  latestFirst?: boolean;
  /** Gives no reasons: the rules' texts follow settings that the players do not know. */
  plain?: boolean;
  /** Makes notes editable. */
  onNote?: (note: Line) => void;
}

/** What happened, each line a tap away from why. */
export function Lines({ lines, latestFirst, plain, onNote }: Props): JSX.Element {
  const items = paragraphs(lines).map((paragraph, index) => {
    const [line, ...quiet] = paragraph;
    const open = (): void => (isOwnNote(line) && onNote ? onNote(line) : openSheet('Why?', <Why lines={paragraph} />));
    return (
      <li key={index}>
        <button type="button" class={`line is-${line.topic}`} disabled={plain} onClick={open}>
          <time>{timeOfDay(line.time)}</time>
          <span dir="auto">
            {line.text} {quiet.length > 0 && <span class="faint">{quiet.map(({ text }) => text).join(' ')}</span>}
            {line.topic === 'note' && line.only === 'gm' && <span class="tag">GM only</span>}
          </span>
        </button>
      </li>
    );
  });
  return <ol class="lines">{latestFirst ? items.reverse() : items}</ol>;
}
