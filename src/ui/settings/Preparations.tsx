import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder } from '../../model/campaign';
import { duration, signed } from '../../model/words';
import { FORTIFIED, type Preparation, PreparationSchema } from '../../model/world/tables';
import { LONG_REST } from '../../rules/constants';
import { act, actUndoably } from '../kit/act';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { Editor, put } from './controls';
import { NameField } from './NameField';

function PreparationSheet({ preparation, fresh }: { preparation: Preparation; fresh?: boolean }): JSX.Element {
  const draft = useSignal(preparation);
  const { id, name } = preparation;
  const remove = (): Promise<boolean> => actUndoably({ type: 'remove', in: 'preparations', id }, `Deleted ${name}.`);
  return (
    <Editor
      onSave={() => act(put('preparations', draft.value))}
      onDelete={fresh || id === FORTIFIED ? undefined : remove}
    >
      <NameField of={draft} first={fresh} />
      <NumberField
        label="Hours of risk"
        hint="Below zero makes the night safer; above draws attention."
        value={draft.value.hours}
        schema={PreparationSchema.entries.hours}
        onCommit={fieldSetter(draft, 'hours')}
      />
    </Editor>
  );
}

export function Preparations(): JSX.Element {
  const add = (): void =>
    openSheet(
      'New preparation',
      <PreparationSheet fresh preparation={{ id: newId(), order: 0, name: '', hours: -1 }} />,
    );
  return (
    <Screen
      title="Camp preparations"
      back={link('settings')}
      primary={<Primary onClick={add}>Add a preparation</Primary>}
    >
      <p class="faint">
        The night's Encounter Roll covers {duration(LONG_REST)}. Each preparation adds hours or takes them away.
      </p>
      <div class="list">
        {inOrder(campaign.value.preparations).map((preparation) => (
          <Row
            key={preparation.id}
            title={preparation.name}
            hint={preparation.id === FORTIFIED && 'Earned by fortifying the camp'}
            value={`${signed(preparation.hours)} h`}
            onClick={() => openSheet(preparation.name, <PreparationSheet preparation={preparation} />)}
          />
        ))}
      </div>
    </Screen>
  );
}
