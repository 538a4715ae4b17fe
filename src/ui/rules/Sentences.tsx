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

export function Sentences({ sentences, onNumber, marked }: Props): JSX.Element {
  const shown = (word: Word, within: Sentence): JSX.Element | string => {
    if (typeof word === 'string') return word;
    if (!onNumber) return same(word.path, marked) ? <mark>{word.text}</mark> : word.text;
    return (
      <button
        type="button"
        class="figure"
        aria-label={`Change ${word.text}`}
        onClick={() => onNumber(word.path, within)}
      >
        {word.text}
      </button>
    );
  };
  return (
    <ul class="sentences">
      {sentences.map((one, at) => (
        <li key={at}>
          {one.words.map((word) => shown(word, one))}
          {one.under.length > 0 && <Sentences sentences={one.under} onNumber={onNumber} marked={marked} />}
        </li>
      ))}
    </ul>
  );
}
