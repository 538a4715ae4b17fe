import { execFileSync } from 'node:child_process';
import { appendFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { kept, PROJECT } from './cache';
import { firstRuns } from './mapping';
import {
  inTurns,
  interleaved,
  ms,
  nextTap,
  open,
  phone,
  quantile,
  ratio,
  restored,
  serve,
  startUp,
  throttled,
} from './phone';
import { emptyShell } from './playing';

const BASELINE = 'ad90e3c';
const STARTS = 20;
const TAPS = 100;
const FORECASTS = 5;
const DAYS = 10;

/** Builds the baseline from git's history, with today's libraries. */
function buildBaseline(folder: string) {
  const input = execFileSync('git', ['archive', BASELINE], { cwd: PROJECT, maxBuffer: 1e9 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  const env = { ...process.env, DIST: join(folder, 'dist') };
  execFileSync('npx', ['vite', 'build', '--logLevel', 'error'], { cwd: folder, env });
  // Its benchmark has no campaign without a map, so it lends us the parts for one.
  appendFileSync(join(folder, 'tests/bench/campaigns.ts'), 'export { asBackup, founding, sampleCampaign, Table };');
}

/** The sample party, which has followed the primary button and restocked each morning. */
function withoutMap({ asBackup, founding, sampleCampaign, Table }) {
  const table = new Table(sampleCampaign(founding())).by('mounted');
  return asBackup(table, (step) => {
    while (table.party.day <= DAYS) {
      const { day } = table.party;
      step(table.step.command);
      if (table.party.day > day) step({ type: 'restock', days: 7, water: true });
    }
  });
}

/** Both builds restore the same backups, which the baseline's rules have played. A restore upgrades all that it reads. */
export async function release({ url, folder, report }) {
  const built = await kept(BASELINE, ['package-lock.json', 'tests/bench/release.ts'], buildBaseline);
  const old = await serve(join(built, 'dist'));
  const campaigns = await import(pathToFileURL(join(built, 'tests/bench/campaigns.ts')).href);
  const backups = {
    mapped: await campaigns.played(DAYS),
    unmapped: await withoutMap(campaigns),
    far: await campaigns.farFromHome(),
  };
  const both = await Promise.all(
    Object.entries({ baseline: old.url, today: url }).map(async ([name, address]) => {
      const build = { context: await phone(folder(name)) };
      for (const [which, { file }] of Object.entries(backups))
        build[which] = (await restored(build.context, address, file)).url;
      return build;
    }),
  );
  const beside = (measure: string, share: number, [base, time]: number[]) =>
    report(measure, `≤ ${share} × ${BASELINE}`, ratio(time, base), time <= share * base);

  const shell = await emptyShell(both[1].context, folder('release-shell'));
  const starts = [
    ...both.map(
      ({ context, mapped }) =>
        () =>
          startUp(context, mapped),
    ),
    () => startUp(both[1].context, shell.url),
  ];
  // The browser keeps compiled code only once it has run it, so the first starts are not counted.
  for (const start of [...starts, ...starts]) await start();
  const [before, now, empty] = await interleaved(STARTS, ...starts);
  beside('Start to a usable wizard', 0.75, [before, now]);
  report('The same', '≤ 1.5 × the empty shell', ratio(now, empty), now <= 1.5 * empty);

  for (const [which, where] of Object.entries({ mapped: 'on a map', unmapped: 'without a map' })) {
    const tabs = await Promise.all(both.map((build) => open(build.context, build[which], 1)));
    const taps = await inTurns(TAPS, ...tabs.map((tab) => () => throttled(tab, nextTap)));
    const [medians, slow] = [0.5, 0.95].map((share) => taps.map((times) => quantile(times, share)));
    beside(`Tap to saved and painted ${where}, median`, 0.6, medians);
    beside('The same, 95th percentile', 0.6, slow);
    report('The same', '≤ 100 ms', ms(slow[1]), slow[1] <= 100);
    await Promise.all(tabs.map(({ page }) => page.close()));
  }

  const forecasts = await interleaved(
    FORECASTS,
    ...both.map(
      ({ context, far }) =>
        () =>
          firstRuns(context, far, backups.far.tenDays),
    ),
  );
  beside('The first 200 runs of a ten-day journey', 0.5, forecasts);
  report('The same', '≤ 1 s', ms(forecasts[1]), forecasts[1] <= 1000);
  await Promise.all(both.map(({ context }) => context.close()));
  for (const { server } of [old, shell]) server.close();
}
