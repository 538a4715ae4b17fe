import { signal, useSignal } from '@preact/signals';
import { type ComponentChildren, createContext, type FunctionComponent, type JSX } from 'preact';
import { useCallback, useContext, useLayoutEffect, useRef } from 'preact/hooks';

export type Lazy<P> = FunctionComponent<P> & { fetch: () => Promise<void> };

const WaitFor = createContext<((arrival: Promise<void>) => void) | null>(null);

/** Is first painted only with all of its lazy parts, since a late one would move the others under a finger. */
export function Whole({ children }: { children: ComponentChildren }): JSX.Element | null {
  const awaited = useSignal(0);
  const painted = useRef(false);
  const waitFor = useCallback((arrival: Promise<void>): void => {
    if (painted.current) return;
    awaited.value++;
    void arrival.then(() => awaited.value--);
  }, []);
  const waits = awaited.value > 0;
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      painted.current = !waits;
    });
    return () => cancelAnimationFrame(frame);
  }, [waits]);
  return waits ? null : <WaitFor.Provider value={waitFor}>{children}</WaitFor.Provider>;
}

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
    const arrival = fetch();
    const [Loaded, waitFor] = [loaded.value, useContext(WaitFor)];
    useLayoutEffect(() => void (Loaded || waitFor?.(arrival)), []);
    if (Loaded instanceof Error) throw Loaded;
    return Loaded && <Loaded {...props} />;
  };
  return Object.assign(Shown, { fetch });
}
