import type { Signal } from '@preact/signals';

/** A control's handler that keeps the value in a signal. */
export function setter<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}

/** The same, for one field of a record in a signal. */
export function fieldSetter<T, K extends keyof T>(target: Signal<T>, field: K): (value: T[K]) => void {
  return (value) => {
    target.value = { ...target.value, [field]: value };
  };
}
