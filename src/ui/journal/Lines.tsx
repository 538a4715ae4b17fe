import { useSignal } from '@preact/signals';
import { ChevronDown, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { isOwnNote, type Line } from '../../model/journal/line';
import { capital, count, timeOfDay } from '../../model/words';
import { GmOnly } from '../kit/GmOnly';
import { setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { HexLinks, mapHere } from '../place/KeyText';
import './lines.css';
import { type Paragraph, paragraphs } from '../../model/journal/paragraphs';
import { isPartlyTold, isStory } from '../../model/journal/reading';
import { steady } from '../kit/drawing/steady';
import { lazy } from '../kit/lazy';
import { PlayersRead } from './PlayersRead';

const Why = lazy(async () => (await import('./Why')).Why);

interface Props {
  lines: readonly Line[];
  latestFirst?: boolean;
  /** Gives no reasons: the rules' texts follow settings that the players do not know. */
  plain?: boolean;
  /** Folds each run of routine lines into one, except the last few that are `fresh`. */
  folded?: boolean;
  fresh?: readonly Line[];
  /** All but about so many of the latest go into one fold. */
  most?: number;
  /** Makes notes editable. */
  onNote?: (note: Line) => void;
}

/** The most routine lines of the last tap that are shown unfolded. */
const MOST_FRESH = 4;

/** The fold of all that is earlier, which starts before any line. */
const EARLIER = -1;

const ROUTINE: Partial<Record<Line['topic'], string>> = {
  weather: 'weather',
  supplies: 'supplies',
  roll: 'rolls',
  camp: 'camp',
  activity: 'time spent',
  rest: 'rest',
  party: 'party changes',
  override: 'rulings',
};

/** "Weather, supplies, 6 moves" */
function foldedLabel(run: readonly Paragraph[]): string {
  const moves = run.filter(([{ topic }]) => topic === 'move').length;
  const words = run.flatMap(([{ topic }]) => (topic === 'move' ? count(moves, 'move') : (ROUTINE[topic] ?? [])));
  const [whose, what] = [run[0]?.[0].group, [...new Set(words)].join(', ') || 'routine'];
  return whose ? `${whose}: ${what}` : capital(what);
}

interface ItemProps extends Pick<Props, 'plain' | 'onNote'> {
  paragraph: Paragraph;
}

const Item = steady(function Item({ paragraph, plain, onNote }: ItemProps): JSX.Element {
  const [line, ...quiet] = paragraph;
  const partly = isPartlyTold(line) && line.shown;
  const open = (): void => (isOwnNote(line) && onNote ? onNote(line) : openSheet('Why?', <Why lines={paragraph} />));
  return (
    <li>
      <button type="button" class={`line is-${line.topic}`} disabled={plain} onClick={open}>
        <time>{timeOfDay(line.time)}</time>
        <span dir={line.topic === 'note' ? 'auto' : undefined}>
          {line.starred && <Star class="starred" size={14} role="img" aria-label="Starred" />}
          {line.group && <bdi class="tag">{line.group}</bdi>} {line.text}{' '}
          {quiet.map(({ text, knownTo }) => (
            <span key={text} class="faint">
              {text} {knownTo === 'gm' && line.knownTo !== 'gm' && <GmOnly brief />}
            </span>
          ))}
          {line.open && <span class="tag house">Open</span>} {(line.knownTo === 'gm' || partly) && <GmOnly />}
          {partly && <PlayersRead words={partly} />}
        </span>
      </button>
      {line.topic === 'note' && !plain && <HexLinks text={line.text} map={mapHere()} />}
    </li>
  );
});

interface FoldProps {
  start: number;
  time: number;
  label: string;
  onOpen: (start: number) => void;
}

const Fold = steady(function Fold({ start, time, label, onOpen }: FoldProps): JSX.Element {
  return (
    <li>
      <button type="button" class="line is-routine" aria-expanded={false} onClick={() => onOpen(start)}>
        <time>{timeOfDay(time)}</time>
        <span>{label}</span>
        <ChevronDown size={16} />
      </button>
    </li>
  );
});

/** What happened, each line a tap away from why. */
export function Lines({ lines, latestFirst, plain, folded, fresh = [], most, onNote }: Props): JSX.Element {
  const unfolded = useSignal<number[]>([]);
  const unfold = useCallback((start: number) => setter(unfolded)([...unfolded.value, start]), []);
  const all = paragraphs(lines);
  const latest = all.filter(([line]) => fresh.includes(line) && !isStory(line)).slice(-MOST_FRESH);
  const stands = (paragraph: Paragraph): boolean => !folded || isStory(paragraph[0]) || latest.includes(paragraph);
  const runs: Paragraph[][] = [];
  // Each group's routine has a fold of its own.
  const folding = new Map<string | undefined, Paragraph[]>();
  for (const paragraph of all) {
    if (stands(paragraph)) folding.clear();
    const run = folding.get(paragraph[0].group) ?? [];
    if (run.push(paragraph) === 1) runs.push(run);
    if (!stands(paragraph)) folding.set(paragraph[0].group, run);
  }
  const item = (paragraph: Paragraph): JSX.Element => (
    <Item key={all.indexOf(paragraph)} paragraph={paragraph} plain={plain} onNote={onNote} />
  );
  const spare = most && !unfolded.value.includes(EARLIER) ? runs.slice(0, -most) : [];
  // What the last tap told is never put away, even if its group's clock is behind the others'.
  const earlier = spare.filter((run) => !run.some(([line]) => fresh.includes(line)));
  const shown = earlier.length > 1 ? runs.filter((run) => !earlier.includes(run)) : runs;
  const items = shown.flatMap((run) => {
    const start = all.indexOf(run[0] as Paragraph);
    if (run.length === 1 || unfolded.value.includes(start)) return run.map(item);
    return <Fold key={start} start={start} time={run[0]?.[0].time ?? 0} label={foldedLabel(run)} onOpen={unfold} />;
  });
  if (shown !== runs)
    items.unshift(
      <Fold key={EARLIER} start={EARLIER} time={all[0]?.[0].time ?? 0} label="Earlier today" onOpen={unfold} />,
    );
  return <ol class="lines">{latestFirst ? items.reverse() : items}</ol>;
}
