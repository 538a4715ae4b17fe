import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { opened } from '../../app/opened';
import type { Procedure } from '../../model/procedure/procedure';
import { edit, undoable } from '../kit/act';
import { Form } from '../kit/Form';
import { Primary } from '../kit/Primary';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

type Change = (procedure: Procedure) => Procedure;

/** Resolves to the reason why it was refused, or null once it is saved. */
async function changeProcedure(change: Change, done: string): Promise<string | null> {
  const head = opened.value?.head;
  const fault = await edit(({ settings: { procedure } }) => ({
    type: 'settings',
    set: procedure ? { procedure: change(procedure) } : {},
  }));
  if (!fault && opened.value?.head !== head) undoable(done);
  return fault;
}

export async function tryChange(change: Change, done: string): Promise<void> {
  const fault = await changeProcedure(change, done);
  if (fault) toast(`Not saved. ${fault}`);
}

interface Props {
  label: string;
  change: Change;
  done: string;
  /** Closing the sheet saves it. Something new is added only by the button. */
  isEdit?: boolean;
  children: ComponentChildren;
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'center' });
}

/** A refusal is shown above the button, and leaves the form as it was filled in. */
export function ChangeForm({ label, change, done, isEdit, children }: Props): JSX.Element {
  const fault = useSignal<string | null>(null);
  const submit = async (): Promise<boolean> => {
    fault.value = await changeProcedure(change, done);
    if (!fault.value) closeSheet();
    return !fault.value;
  };
  return (
    <Form onSubmit={submit} onClose={isEdit ? () => tryChange(change, done) : undefined}>
      {children}
      {fault.value && (
        <p class="notice" role="alert" ref={bringIntoView}>
          {fault.value}
        </p>
      )}
      <Primary inSheet>{label}</Primary>
    </Form>
  );
}
