import { useSignal } from '@preact/signals';
import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { GenericSchema } from 'valibot';
import { hasSign, outcome, type Quantity, readAmount, signAdds, withSign, written } from '../../model/amounts';
import { faultIn, ONE } from '../../model/values';
import { InForm } from './Form';
import { keepTyped, placeOfField, takeTyped, tellNotSaved } from './unsaved';

export { Form } from './Form';

/** Takes a field's value. A string, given now or later, is the message to show at the field. */
type Commit<T> = (value: T) => unknown;

interface FieldProps {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  hint?: ComponentChildren;
  placeholder?: string;
  /** Takes the focus when its sheet opens. */
  first?: boolean;
  /** What the text would do, shown while it is being typed. */
  foresee?: (typed: string) => string | null;
}

interface TypedProps extends FieldProps {
  shown: string;
  /** Reads what was typed: a message, or the way to commit it. */
  read: (typed: string) => string | (() => unknown);
  /** The text in a form that means the same however often it is committed. */
  settled?: (typed: string) => string;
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
  foresee,
  shown,
  read,
  settled,
  lines,
  inputMode,
  stepped,
}: TypedProps): JSX.Element {
  const id = useId();
  const typed = useSignal<string | null>(null);
  const fault = useSignal<string | null>(null);
  const typing = useSignal(false);
  const form = useContext(InForm);
  const opening = useRef({ place: placeOfField(label, shown, form?.about), shown }).current;
  const latest = useRef({ commit: async (): Promise<string | null> => null, shown, place: opening.place }).current;
  latest.shown = shown;
  if (!form) latest.place = placeOfField(label, shown);
  latest.commit = async () => {
    typing.value = false;
    if (typed.value !== null && settled) typed.value = settled(typed.value);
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
    if (typed.value !== null && form) form.changed = true;
    form?.fields.add(field);
    document.addEventListener('visibilitychange', save);
    return () => {
      form?.fields.delete(field);
      document.removeEventListener('visibilitychange', save);
      void save().then((unsaved) => {
        if (!unsaved) return;
        keepTyped(latest.place, typed.value ?? '');
        tellNotSaved(label, unsaved);
      });
    };
  }, [form, typed, fault]);
  // A browser reports no change after a sign has been put in by a button.
  const finish = (): void => void (typing.value && latest.commit());
  const foreseen = typing.value && foresee?.(typed.value ?? '');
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
      typing.value = true;
    },
    onChange: () => void latest.commit(),
    onBlur: finish,
    onKeyUp: ({ key }: KeyboardEvent) => key === 'Enter' && !lines && finish(),
  };
  // Phones' number pads have no signs, so the buttons give one to a number that is being typed.
  const step = (by: number, name: string, icon: JSX.Element): JSX.Element => (
    <button
      type="button"
      class="icon"
      aria-label={`${name}: ${label}`}
      onMouseDown={(event) => typing.value && event.preventDefault()}
      onClick={() => {
        if (typing.value) {
          typed.value = withSign(typed.value ?? '', by);
          return;
        }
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
      {foresee && (
        <div class="foreseen" aria-live="polite">
          {foreseen && <span>{foreseen}</span>}
        </div>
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
  const commit = async (typed: string): Promise<unknown> => {
    const result = await onCommit(typed);
    return result === false ? 'It could not be stored.' : result;
  };
  return (
    <Typed {...field} shown={value} read={(typed) => faultIn(schema, typed.trim()) ?? (() => commit(typed.trim()))} />
  );
}

interface NumberProps extends FieldProps, Quantity {
  /** `isStep` says that a button or a sign made the number, so that what was meant is the difference. */
  onCommit: (value: number, isStep: boolean) => unknown;
  /** It may be left empty. */
  optional?: boolean;
  /** How far the buttons step, as typed. Zero hides them. */
  step?: number;
}

/** The one field for numbers. It takes `12`, `+12` and `-12`, and shows the result before it is saved. */
export function NumberField({
  value,
  schema,
  onCommit,
  decimal,
  optional,
  step = 1,
  ...field
}: NumberProps): JSX.Element {
  const quantity = { value, schema, decimal };
  const byStep = useRef<string | null>(null);
  const read = (typed: string): string | (() => unknown) => {
    if (optional && value === null && typed.trim() === '') return () => null;
    const number = readAmount(quantity, typed);
    if (typeof number === 'string') return number;
    return () => {
      const isStep = typed === byStep.current;
      byStep.current = null;
      return onCommit(number, isStep);
    };
  };
  const settled = (typed: string): string => {
    const number = readAmount(quantity, typed);
    if (typeof number === 'string') return typed;
    if (hasSign(typed) && signAdds(quantity)) byStep.current = written(quantity, number);
    return written(quantity, number);
  };
  const stepped = (typed: string, by: number): string => {
    const number = readAmount(quantity, typed);
    const from = typeof number === 'string' ? (value ?? 0) : number;
    const to = from + by * (decimal ? Math.round(step * ONE) : step);
    // A step past the limit stops at zero if that is allowed, and otherwise stays put.
    const allowed = [to, ...(to < 0 && from > 0 ? [0] : [])].find((candidate) => !faultIn(schema, candidate));
    byStep.current = written(quantity, allowed ?? from);
    return byStep.current;
  };
  const foresee = (typed: string): string | null =>
    outcome(quantity, typed) ??
    (decimal && step && value && signAdds(quantity) && typed && !hasSign(typed) ? '− takes, + adds' : null);
  return (
    <Typed
      {...field}
      shown={value === null ? '' : written(quantity, value)}
      read={read}
      settled={settled}
      foresee={foresee}
      inputMode={decimal ? 'decimal' : 'numeric'}
      stepped={step ? stepped : undefined}
    />
  );
}
