import type { Progress } from '../formats/backup/gzipLines';
import { ReadError } from '../formats/reading';
import workerUrl from './keeping/backup.worker.ts?chunk';
import { JOBS, type Job, type News } from './keeping/backupJobs';

type Input<J extends Job> = Parameters<(typeof JOBS)[J]>[0];
type Output<J extends Job> = Awaited<ReturnType<(typeof JOBS)[J]>>;

/** Runs a job, a long one in a worker so that the screen stays alive. If `progress` throws, the job is called off. */
export function runJob<J extends Job>(job: J, input: Input<J>, long: boolean, progress?: Progress): Promise<Output<J>> {
  const here = (): Promise<Output<J>> => JOBS[job](input as never, progress) as Promise<Output<J>>;
  if (!long || typeof Worker === 'undefined') return here();
  const worker = new Worker(workerUrl, { type: 'module' });
  let calledOff: unknown;
  return new Promise<Output<J>>((resolve, reject) => {
    // An update may have removed the worker's script. The job then runs in the page.
    worker.addEventListener('error', () => resolve(here()), { once: true });
    worker.addEventListener('message', ({ data }: MessageEvent<News>) => {
      if ('result' in data) return resolve(data.result as Output<J>);
      if ('fault' in data) return reject(calledOff ?? new (data.worded ? ReadError : Error)(data.fault));
      try {
        progress?.(data.share);
      } catch (error) {
        calledOff = error;
        worker.postMessage(null);
      }
    });
    worker.postMessage({ job, input });
  }).finally(() => worker.terminate());
}
