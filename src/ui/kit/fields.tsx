import { useSignal } from '@preact/signals';
import { Minus, Plus } from 'lucide-preact';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { GenericSchema } from 'valibot';
import { faultIn, ONE } from '../../model/values';
import { readNumber } from '../../model/words';
import { keepTyped, placeOfField, takeTyped, tellNotSaved } from './unsaved';

/** Takes a field's value. A string, given now or later, is the message to show at the field. */
type Commit<T> = (value: T) => unknown;
interface Field {
  /** Commits what is typed, and gives the fault in it, if there is one. */
  check: () => Promise<string | null>;
  label: string;
  /** Keeps what was typed for the next time that the field is shown. */
  keep: () => void;
}

const Fields = createContext<Set<Field> | null>(null);

interface FormProps {
  onSubmit: () => unknown;
  /** Saves a form that was changed and then closed. Without it, what was typed is there when the form is next opened. */
  onClose?: () => unknown;
  children: ComponentChildren;
}

/** Submits only when every field in it holds a good value. A button marked `data-discard` drops the changes. */
export function Form({ onSubmit, onClose, children }: FormProps): JSX.Element {
  const fields = useRef(new Set<Field>()).current;
  const state = useRef({ busy: false, changed: false, onClose }).current;
  state.onClose = onClose;
  const faultsIn = (all: Field[]): Promise<(string | null)[]> => Promise.all(all.map(({ check }) => check()));
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (state.busy) return;
    state.busy = true;
    try {
      if ((await faultsIn([...fields])).some(Boolean)) return;
      state.changed = false;
      await onSubmit();
    } finally {
      state.busy = false;
    }
  };
  const close = async (): Promise<void> => {
    const all = [...fields];
    const faults = await faultsIn(all);
    const at = faults.findIndex(Boolean);
    if (state.onClose && at < 0) return void state.onClose();
    for (const { keep } of all) keep();
    if (state.onClose) tellNotSaved((all[at] as Field).label, faults[at] as string);
  };
  useLayoutEffect(() => () => void (state.changed && close()), []);
  const touched = ({ type, target }: Event): void => {
    if ((target as Element).closest('[data-discard]')) state.changed = false;
    else if (type === 'input' || (target as Element).closest('.chip, .toggle, .stepper .icon')) state.changed = true;
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={touched} onClickCapture={touched}>
      <Fields.Provider value={fields}>{children}</Fields.Provider>
    </form>
  );
}

interface FieldProps {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  hint?: ComponentChildren;
  placeholder?: string;
  /** Takes the focus when its sheet opens. */
  first?: boolean;
}

interface TypedProps extends FieldProps {
  shown: string;
  /** Reads what was typed: a message, or the way to commit it. */
  read: (typed: string) => string | (() => unknown);
  lines?: number;
  inputMode?: 'numeric' | 'decimal' | 'text';
  /** What is typed after a step down or up. */
  stepped?: (typed: string, by: number) => string;
}

function Typed({
  label,
  bare,
  hint,
  placeholder,
  first,
  shown,
  read,
  lines,
  inputMode,
  stepped,
}: TypedProps): JSX.Element {
  const id = useId();
  const typed = useSignal<string | null>(null);
  const fault = useSignal<string | null>(null);
  const form = useContext(Fields);
  const opening = useRef({ place: placeOfField(label, shown), shown }).current;
  const latest = useRef({ commit: async (): Promise<string | null> => null, shown, place: opening.place }).current;
  latest.shown = shown;
  if (!form) latest.place = placeOfField(label, shown);
  latest.commit = async () => {
    const text = typed.value;
    const reading = read(text ?? shown);
    const result = typeof reading === 'string' ? reading : text === null ? null : await reading();
    fault.value = typeof result === 'string' ? result : null;
    if (text !== null) latest.shown = text;
    if (!fault.value && typed.value === text) typed.value = null;
    return fault.value;
  };
  useLayoutEffect(() => {
    const keep = (): void => {
      const text = typed.value ?? latest.shown;
      if (text !== opening.shown) keepTyped(opening.place, text);
    };
    const field = { check: () => latest.commit(), label, keep };
    // Text that is still being typed is saved when the phone is put away or the screen is left.
    const save = async (): Promise<string | null> =>
      !form && typed.value !== null ? (fault.value ?? field.check()) : null;
    typed.value = takeTyped(opening.place) ?? null;
    if (typed.value !== null) void field.check();
    form?.add(field);
    document.addEventListener('visibilitychange', save);
    return () => {
      form?.delete(field);
      document.removeEventListener('visibilitychange', save);
      void save().then((unsaved) => {
        if (!unsaved) return;
        keepTyped(latest.place, typed.value ?? '');
        tellNotSaved(label, unsaved);
      });
    };
  }, [form, typed, fault]);
  const control = {
    id,
    dir: stepped ? undefined : ('auto' as const),
    value: typed.value ?? shown,
    placeholder,
    autocomplete: 'off',
    'data-first': first || undefined,
    'aria-invalid': fault.value !== null,
    'aria-describedby': fault.value ? `${id}-fault` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      typed.value = currentTarget.value;
      fault.value = null;
    },
    onChange: () => void latest.commit(),
  };
  const step = (by: number, name: string, icon: JSX.Element): JSX.Element => (
    <button
      type="button"
      class="icon"
      aria-label={`${name}: ${label}`}
      onClick={() => {
        typed.value = stepped?.(fault.value ? shown : (typed.value ?? shown), by) ?? null;
        void latest.commit();
      }}
    >
      {icon}
    </button>
  );
  return (
    <div class="field">
      <label class={bare ? 'unseen' : 'label'} for={id}>
        {label}
      </label>
      {lines ? (
        <textarea {...control} rows={lines} />
      ) : stepped ? (
        <div class="stepper">
          {step(-1, 'Less', <Minus size={18} />)}
          <input
            {...control}
            type="text"
            inputMode={inputMode}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          {step(1, 'More', <Plus size={18} />)}
        </div>
      ) : (
        <input {...control} type="text" inputMode={inputMode} />
      )}
      {fault.value ? (
        <small id={`${id}-fault`} class="fault" role="alert">
          {fault.value}
        </small>
      ) : (
        hint && <small>{hint}</small>
      )}
    </div>
  );
}

interface TextProps extends FieldProps {
  value: string;
  schema: GenericSchema<string>;
  onCommit: Commit<string>;
  /** Makes it a text area of this height. */
  lines?: number;
}

export function TextField({ value, schema, onCommit, ...field }: TextProps): JSX.Element {
  return (
    <Typed {...field} shown={value} read={(typed) => faultIn(schema, typed.trim()) ?? (() => onCommit(typed.trim()))} />
  );
}

interface NumberProps extends FieldProps {
  /** Null shows an empty field. */
  value: number | null;
  schema: GenericSchema<number>;
  onCommit: Commit<number>;
  /** It may be left empty. */
  optional?: boolean;
  /** The value is in thousandths, and is typed as a decimal. */
  decimal?: boolean;
  /** How far the buttons step, as typed. Zero hides them. */
  step?: number;
}

export function NumberField({
  value,
  schema,
  onCommit,
  decimal,
  optional,
  step = 1,
  ...field
}: NumberProps): JSX.Element {
  const scale = decimal ? ONE : 1;
  const scaled = (number: number): number => (decimal ? Math.round(number * ONE) : number);
  const read = (typed: string): string | (() => unknown) => {
    if (optional && value === null && typed.trim() === '') return () => null;
    const number = readNumber(typed);
    return typeof number === 'string' ? number : (faultIn(schema, scaled(number)) ?? (() => onCommit(scaled(number))));
  };
  const stepped = (typed: string, by: number): string => {
    const number = readNumber(typed);
    const from = typeof number === 'string' ? (value ?? 0) : scaled(number);
    const to = from + by * scaled(step);
    // A step past the limit stops at zero if that is allowed, and otherwise stays put.
    const allowed = [to, ...(to < 0 && from > 0 ? [0] : [])].find((candidate) => !faultIn(schema, candidate));
    return String((allowed ?? from) / scale);
  };
  // Phones' number pads have no minus sign, so a field that takes one keeps its buttons to reach it.
  const inputMode = decimal ? 'decimal' : 'numeric';
  return (
    <Typed
      {...field}
      shown={value === null ? '' : String(value / scale)}
      read={read}
      inputMode={inputMode}
      stepped={step ? stepped : undefined}
    />
  );
}
