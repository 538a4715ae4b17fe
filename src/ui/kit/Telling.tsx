import { useSignal } from '@preact/signals';
import { PenLine } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { text } from '../../model/values';
import { ignoringDoubleTap } from './doubleTap';
import { TextField } from './fields';
import { GmOnly } from './GmOnly';
import { setter } from './setter';

interface Shown {
  /** The very words that the players get, or have got. */
  words: ComponentChildren;
  told: boolean;
  /** They are told, but kept back while the party is secretly lost. */
  waiting?: boolean;
  /** Tells them, or with false takes them back. */
  onTell: (told: boolean) => unknown;
  /** What the button that tells says. Null leaves the telling to the screen's main button. */
  label?: string | null;
  /** More buttons. */
  children?: ComponentChildren;
}

interface OneText {
  words: string;
  /** The most characters that they can be changed to. */
  most: number;
  /** Saves changed words. A string, given now or later, is the message to show at the field. */
  onReword: (words: string) => unknown;
}

/** Words that are made of several texts bring their own `fields` to change them in. */
type Props = Shown & (OneText | { fields: ComponentChildren });

function fieldsOf(props: Props): ComponentChildren {
  if ('fields' in props) return props.fields;
  const { words, most, onReword } = props;
  return <TextField label="What the players read" lines={2} value={words} schema={text(most)} onCommit={onReword} />;
}

/** The one way to tell the players something (C15): its words are in view, and can be changed or taken back. */
export function Telling(props: Props): JSX.Element {
  const { words, told, waiting, onTell, label = 'Tell the players', children } = props;
  const rewording = useSignal(false);
  return (
    <div class="telling" data-told={told}>
      {rewording.value ? (
        fieldsOf(props)
      ) : (
        <p dir="auto">
          {words} {told && !waiting ? <span class="tag">Players know</span> : <GmOnly />}
          {waiting && <small> until they know that they are lost</small>}
        </p>
      )}
      <div class="telling-buttons">
        {children}
        <button
          type="button"
          class="icon"
          aria-label="Change the words"
          aria-pressed={rewording.value}
          onClick={() => setter(rewording)(!rewording.value)}
        >
          <PenLine size={18} />
        </button>
        {label && (
          <button
            type="button"
            class={told ? 'button quiet' : 'button'}
            onClick={() => ignoringDoubleTap(async () => onTell(!told))}
          >
            {told ? 'Take it back' : label}
          </button>
        )}
      </div>
    </div>
  );
}
