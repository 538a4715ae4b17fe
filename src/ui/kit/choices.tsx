import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { same } from '../../model/values';

export type Option<T> = readonly [value: T, label: string];

interface ChipsProps<T> {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  hint?: ComponentChildren;
  options: readonly Option<T>[];
  /** The chosen one, or for a many-choice group a test of each. */
  value: T | ((option: T) => boolean);
  onPick: (value: T) => unknown;
}

export function Chips<T extends string | number | boolean | null>({
  label,
  bare,
  hint,
  options,
  value,
  onPick,
}: ChipsProps<T>): JSX.Element {
  return (
    <fieldset class="field">
      <legend class={bare ? 'unseen' : 'label'}>{label}</legend>
      <div class="chips">
        {options.map(([option, words]) => {
          const on = typeof value === 'function' ? value(option) : value === option;
          return (
            <button key={String(option)} type="button" class="chip" aria-pressed={on} onClick={() => onPick(option)}>
              {words}
            </button>
          );
        })}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  hint?: ComponentChildren;
  value: boolean;
  onChange: (value: boolean) => unknown;
}

export function Toggle({ label, hint, value, onChange }: ToggleProps): JSX.Element {
  return (
    <button type="button" class="toggle" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      <span class="row-text">
        <span>{label}</span>
        {hint && <small>{hint}</small>}
      </span>
      <span class="knob">{value && <Check size={14} strokeWidth={3.5} />}</span>
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onPick: (value: T) => unknown;
}

/** For lists too long for chips. */
export function Select<T>({ label, options, value, onPick }: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select id={id} onChange={({ currentTarget }) => onPick((options[currentTarget.selectedIndex] as Option<T>)[0])}>
        {options.map(([option, words], at) => (
          <option key={at} selected={same(option, value)}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
