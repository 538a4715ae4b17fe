import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';

export type Lazy<P> = FunctionComponent<P> & { fetch: () => Promise<void> };

/** A component whose code is fetched when it is first shown, or sooner if asked. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): Lazy<P> {
  const loaded = signal<FunctionComponent<P> | Error | null>(null);
  let asked: Promise<void> | undefined;
  const fetch = (): Promise<void> => {
    asked ??= load()
      .catch((error: Error) => error)
      .then((result) => {
        loaded.value = result;
      });
    return asked;
  };
  const Shown = (props: P): JSX.Element | null => {
    void fetch();
    const Loaded = loaded.value;
    if (Loaded instanceof Error) throw Loaded;
    return Loaded && <Loaded {...props} />;
  };
  return Object.assign(Shown, { fetch });
}
