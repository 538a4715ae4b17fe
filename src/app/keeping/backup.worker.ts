import { ReadError } from '../../formats/reading';
import { causeOf } from '../../storage/failures';
import { Cancelled, JOBS, type Job, type News } from './backupJobs';

let calledOff = false;
let reported = -1;

const report = (news: News): void => postMessage(news);

function progress(share: number): void {
  if (calledOff) throw new Cancelled();
  const percent = Math.round(100 * share);
  if (percent !== reported) report({ share });
  reported = percent;
}

/** Null calls the job off, which lets a restore clear up after itself. */
addEventListener('message', ({ data }: MessageEvent<{ job: Job; input: never } | null>) => {
  calledOff = data === null;
  if (!data) return;
  JOBS[data.job](data.input, progress).then(
    (result) => report({ result }),
    (error) => report({ fault: causeOf(error), worded: error instanceof ReadError }),
  );
});
