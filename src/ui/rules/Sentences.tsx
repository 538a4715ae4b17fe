import type { JSX } from 'preact';
import './sentences.css';
import type { Path } from '../../model/procedure/edits';
import { same } from '../../model/values';
import type { Sentence, Word } from '../../rules/engine/ruleText';

interface Props {
  sentences: readonly Sentence[];
  /** Makes each number a button. */
  onNumber?: (path: Path, sentence: Sentence) => void;
  /** The number to point out. */
  marked?: Path;
}

/** Splits at the spaces. A line could otherwise break between a button and its comma. */
function runsOf(words: readonly Word[]): Word[][] {
  const runs: Word[][] = [[]];
  for (const word of words.flatMap((one): Word[] => (typeof one === 'string' ? one.split(/( )/) : [one])))
    if (word === ' ') runs.push([word], []);
    else runs.at(-1)?.push(word);
  return runs;
}

export function Sentences({ sentences, onNumber, marked }: Props): JSX.Element {
  const shown = (word: Word, at: number, within: Sentence): JSX.Element | string => {
    if (typeof word === 'string') return word;
    if (!onNumber) return same(word.path, marked) ? <mark>{word.text}</mark> : word.text;
    const change = (): void => onNumber(word.path, within);
    return (
      <button key={at} type="button" class="figure" aria-label={`Change ${word.text}`} onClick={change}>
        {word.text}
      </button>
    );
  };
  return (
    <ul class="sentences">
      {sentences.map((one, at) => (
        <li key={at}>
          {runsOf(one.words).map((run, place) =>
            run.every((word) => typeof word === 'string') ? (
              run.join('')
            ) : (
              <span key={place} class="unbroken">
                {run.map((word, index) => shown(word, index, one))}
              </span>
            ),
          )}
          {one.under.length > 0 && <Sentences sentences={one.under} onNumber={onNumber} marked={marked} />}
        </li>
      ))}
    </ul>
  );
}
