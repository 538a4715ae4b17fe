import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  const loaded = signal<FunctionComponent<P> | Error | null>(null);
  let asked = false;
  return (props: P): JSX.Element | null => {
    if (!asked) {
      asked = true;
      void load()
        .catch((error: Error) => error)
        .then((result) => {
          loaded.value = result;
        });
    }
    const Loaded = loaded.value;
    if (Loaded instanceof Error) throw Loaded;
    return Loaded && <Loaded {...props} />;
  };
}
