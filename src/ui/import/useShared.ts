import { useLayoutEffect } from 'preact/hooks';
import { go, route } from '../../app/route';
import { SHARE_FAULTS, takeShared } from '../../device/inbox';
import { toast } from '../kit/toast';

/** Hands on what another app has shared, as if it had been chosen or pasted. Words that come with files are a caption. */
export function useShared(choose: (...files: File[]) => unknown, paste: (text: string) => void): void {
  const [why = ''] = route.value.rest;
  useLayoutEffect(() => {
    const refuse = (fault: string): void => toast(SHARE_FAULTS.get(fault) ?? '');
    if (SHARE_FAULTS.has(why)) {
      refuse(why);
      go('#/import', true);
    } else
      takeShared().then(
        (shared) => shared && (shared.files.length > 0 ? choose(...shared.files) : paste(shared.text)),
        () => refuse('not-kept'),
      );
  }, [why]);
}
