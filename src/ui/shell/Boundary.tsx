import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { route } from '../../app/route';
import { reloadAfresh } from '../../device/reload';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { closeSheet } from '../kit/sheets';

const Rescue = lazy(async () => (await import('../keeping/Rescue')).Rescue);

// When another tab accepts an update, the parts of this build that were not yet loaded are gone.
let unloadable: unknown;
addEventListener('vite:preloadError', ({ payload }) => {
  unloadable = payload;
});

export function isUnloadable(error: unknown): boolean {
  return error === unloadable;
}

/** Shows nothing if its children fail. */
export function Optional({ children }: { children: ComponentChildren }): ComponentChildren {
  return useErrorBoundary()[0] ? null : children;
}

/** It comes with the first script, since a failure to load another is one of the things that it reports. */
function Crash({ error, retry }: { error: Error; retry: () => void }): JSX.Element {
  useLayoutEffect(() => {
    closeSheet();
    document.querySelector('main')?.focus();
    const at = route.peek();
    return route.subscribe((now) => now !== at && retry());
  }, []);
  return (
    <Screen primary={<Primary onClick={reloadAfresh}>Reload</Primary>}>
      <h1>{isUnloadable(error) ? 'Wayworn needs to reload' : 'Something went wrong'}</h1>
      <p role="alert">Every finished step is saved. Reload to carry on.</p>
      <Optional>
        <Rescue />
      </Optional>
      {!isUnloadable(error) && <small>{String(error)}</small>}
    </Screen>
  );
}

export function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  return error ? <Crash error={error} retry={retry} /> : children;
}
