import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Cancelled } from '../../app/keeping/backups';
import type { Progress } from '../../formats/backup/gzipLines';
import { whyFailed } from '../../model/faults';

interface Work {
  /** Does nothing while other work runs. Leaving the screen calls the work off at its next report. */
  run: (doing: string, work: (progress: Progress) => Promise<void>) => Promise<void>;
  busy: boolean;
  /** The progress bar, or why the work failed. */
  status: JSX.Element | null;
}

export function useWork(): Work {
  const doing = useSignal('');
  const percent = useSignal(0);
  const fault = useSignal('');
  const left = useRef(false);
  useLayoutEffect(
    () => () => {
      left.current = true;
    },
    [],
  );
  const run: Work['run'] = async (words, work) => {
    if (doing.peek()) return;
    [doing.value, percent.value, fault.value] = [words, 0, ''];
    try {
      await work((share) => {
        if (left.current) throw new Cancelled();
        percent.value = Math.round(100 * share);
      });
    } catch (error) {
      fault.value = whyFailed(error);
    }
    doing.value = '';
  };
  const status = doing.value ? (
    <label class="field">
      <span class="label">{doing.value}</span>
      <progress max={100} value={percent.value} />
    </label>
  ) : fault.value ? (
    <p class="notice" role="alert">
      {fault.value}
    </p>
  ) : null;
  return { run, busy: doing.value !== '', status };
}
