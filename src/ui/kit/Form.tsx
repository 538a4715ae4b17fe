import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tellNotSaved } from './unsaved';

interface Field {
  /** Commits what is typed, and gives the fault in it, if there is one. */
  check: () => Promise<string | null>;
  label: string;
  /** Keeps what was typed for the next time that the field is shown. */
  keep: () => void;
}

interface FormState {
  fields: Set<Field>;
  /** It holds something that is not saved. */
  changed: boolean;
  busy?: boolean;
  closed?: boolean;
  about?: string;
  onClose?: () => unknown;
}

export const InForm = createContext<FormState | null>(null);

/** A handler gives `false`, now or later, when it saved nothing. What was typed is then kept. */
interface Props {
  onSubmit: () => unknown;
  /** Saves a form that was changed and then closed. Without it, what was typed is there when the form is next opened. */
  onClose?: () => unknown;
  /** Tells apart forms that look alike, so that one is not offered what was typed in another. */
  about?: string;
  children: ComponentChildren;
}

/** Submits only when every field in it holds a good value. A button marked `data-discard` drops the changes. */
export function Form({ onSubmit, onClose, about, children }: Props): JSX.Element {
  const state = useRef<FormState>({ fields: new Set(), changed: false }).current;
  Object.assign(state, { onClose, about });
  const faultsIn = (all: Field[]): Promise<(string | null)[]> => Promise.all(all.map(({ check }) => check()));
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (state.busy) return;
    state.busy = true;
    const all = [...state.fields];
    try {
      if ((await faultsIn(all)).some(Boolean)) return;
      state.changed = false;
      if ((await onSubmit()) !== false) return;
      state.changed = true;
      if (state.closed) for (const { keep } of all) keep();
    } finally {
      state.busy = false;
    }
  };
  const close = async (): Promise<void> => {
    state.closed = true;
    if (!state.changed) return;
    const all = [...state.fields];
    const faults = await faultsIn(all);
    const at = faults.findIndex(Boolean);
    if (state.onClose && at < 0 && (await state.onClose()) !== false) return;
    for (const { keep } of all) keep();
    if (state.onClose && at >= 0) tellNotSaved((all[at] as Field).label, faults[at] as string);
  };
  useLayoutEffect(() => () => void close(), []);
  const touched = ({ type, target }: Event): void => {
    if ((target as Element).closest('[data-discard]')) state.changed = false;
    else if (type === 'input' || (target as Element).closest('.chip, .toggle, .stepper .icon')) state.changed = true;
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={touched} onClickCapture={touched}>
      <InForm.Provider value={state}>{children}</InForm.Provider>
    </form>
  );
}
