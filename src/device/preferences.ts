import { effect, type Signal, signal } from '@preact/signals';

/** A choice that belongs to this phone, not to a campaign. Losing it costs nothing, so a failed write is ignored. */
export function preference<T extends string>(name: string, fallback: T): Signal<T> {
  const key = `wayworn.${name}`;
  const value = signal(fallback);
  try {
    value.value = (localStorage.getItem(key) as T | null) ?? fallback;
  } catch {}
  effect(() => {
    const chosen = value.value;
    try {
      localStorage.setItem(key, chosen);
    } catch {}
  });
  return value;
}
