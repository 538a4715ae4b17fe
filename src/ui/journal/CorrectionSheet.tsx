import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Correction, correctLine, isWaiting, WAITING, WordsSchema } from '../../app/corrections';
import { firstWording } from '../../model/journal/corrections';
import type { Line } from '../../model/journal/line';
import { Toggle } from '../kit/choices';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

/** The field starts with the players' wording, so that mending one word never tells them the rest. */
export function CorrectionSheet({ line }: { line: Line }): JSX.Element {
  const was = { words: line.shown ?? line.text, secret: line.knownTo === 'gm', starred: line.starred === true };
  const [words, secret, starred] = [useSignal(was.words), useSignal(was.secret), useSignal(was.starred)];
  const seen = useSignal(line);
  if (isWaiting(line)) return <p>{WAITING}</p>;

  const save = async (more?: Correction): Promise<boolean> => {
    const change: Correction = {
      ...(words.value !== was.words && { words: words.value }),
      ...(secret.value !== was.secret && { secret: secret.value }),
      ...(starred.value !== was.starred && { starred: starred.value }),
      ...more,
    };
    const isChanged = Object.keys(change).length > 0;
    const refusal = isChanged ? await correctLine(seen.value, change, setter(seen)) : null;
    if (!refusal) closeSheet();
    if (isChanged) toast(refusal?.objections[0].reason ?? `Corrected day ${line.day}.`);
    return !refusal;
  };
  return (
    <Form onSubmit={() => save()}>
      <TextField
        label={secret.value ? 'Wording' : 'The players read'}
        lines={3}
        value={words.value}
        schema={WordsSchema}
        onCommit={setter(words)}
      />
      {line.corrects?.reworded && (
        <div class="notice with-button">
          <span>
            First wording: <bdi>{firstWording(line)}</bdi>
          </span>
          <button type="button" class="button" data-discard onClick={() => save({ words: null })}>
            Restore
          </button>
        </div>
      )}
      <Toggle label="GM only" hint="Not for the players' eyes." value={secret.value} onChange={setter(secret)} />
      <Toggle label="Starred" hint="First in the recap, once told." value={starred.value} onChange={setter(starred)} />
      <small>No sheet changes, and Undo leaves this alone. Players' phones follow at their next scan.</small>
      <Primary inSheet>Save</Primary>
    </Form>
  );
}
