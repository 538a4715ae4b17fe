import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NameSchema } from '../../model/values';
import { TextField } from '../kit/fields';
import { fieldSetter } from '../kit/setter';

/** The name of a record that is being edited. */
export function NameField<T extends { name: string }>(props: { of: Signal<T>; first?: boolean }): JSX.Element {
  const { of, first } = props;
  return (
    <TextField
      label="Name"
      first={first}
      value={of.value.name}
      schema={NameSchema}
      onCommit={fieldSetter(of, 'name')}
    />
  );
}
