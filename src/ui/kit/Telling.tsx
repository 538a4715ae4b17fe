import { useSignal } from '@preact/signals';
import { PenLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../model/values';
import { singly } from './doubleTap';
import { TextField } from './fields';
import { GmOnly } from './GmOnly';
import { setter } from './setter';

interface Props {
  /** The very words that the players get, or have got. */
  words: string;
  told: boolean;
  /** The most characters that they can be changed to. */
  most: number;
  /** Saves changed words. A string, given now or later, is the message to show at the field. */
  onReword: (words: string) => unknown;
  /** Tells them, or with false takes them back. */
  onTell: (told: boolean) => unknown;
}

/** The one way to tell the players something (C15): its words are in view, and can be changed or taken back. */
export function Telling({ words, told, most, onReword, onTell }: Props): JSX.Element {
  const rewording = useSignal(false);
  return (
    <div class="telling" data-told={told}>
      {rewording.value ? (
        <TextField label="What the players read" lines={2} value={words} schema={text(most)} onCommit={onReword} />
      ) : (
        <p dir="auto">
          {words} {told ? <span class="tag">Told</span> : <GmOnly />}
        </p>
      )}
      <div class="telling-buttons">
        <button
          type="button"
          class="icon"
          aria-label="Change the words"
          aria-pressed={rewording.value}
          onClick={() => setter(rewording)(!rewording.value)}
        >
          <PenLine size={18} />
        </button>
        <button type="button" class="button" onClick={() => singly(async () => onTell(!told))}>
          {told ? 'Take it back' : 'Tell the players'}
        </button>
      </div>
    </div>
  );
}
