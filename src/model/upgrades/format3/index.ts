import { blankCampaign, type Campaign } from '../../campaign';
import type { Line } from '../../journal/line';
import type { Old, OldCampaign } from '../old';
import { countdowns } from './countdowns';
import { deeds } from './deeds';
import { groups, members } from './groups';
import { lineMarks } from './lineMarks';
import { lineMeanings } from './lineMeanings';
import { places } from './places';
import { player } from './player';
import type { Step } from './step';
import { tracks } from './tracks';

/** In order. Each has a file of its own in this folder: see `step.ts`. */
const STEPS: readonly Step[] = [places, countdowns, lineMarks, lineMeanings, members, deeds, tracks, player, groups];

const BLANK = blankCampaign() as unknown as OldCampaign;

export function campaignToFormat3(old: OldCampaign): Campaign {
  const parts = { ...old };
  for (const step of STEPS) Object.assign(parts, step.campaign?.(parts));
  return Object.fromEntries(
    Object.keys(BLANK).map((part) => [part, parts[part] ?? BLANK[part]]),
  ) as unknown as Campaign;
}

export function lineToFormat3<L extends Line>(old: L): L {
  return STEPS.reduce((so, step) => step.line?.(so) ?? so, old as Old) as L;
}
