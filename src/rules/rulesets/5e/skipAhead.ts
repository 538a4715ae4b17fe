import { groupOf, placeTag, type Scene } from '../../../model/campaign';
import { count } from '../../../model/words';
import { threadsAt } from '../../../model/world/threads';
import { fallenCountdowns } from '../../day/countdowns';
import { waitsForOthers } from '../../day/otherGroups';
import { newShortages, pausesForShortage, whatRanOut } from '../../day/runningShort';
import { beginStay } from '../../day/stay';
import { usualStep } from '../../day/steps';
import type { Draft } from '../../engine/draft';
import { isDue, openDues, waiting } from '../../engine/dues';
import { isDuring } from '../../engine/phases';
import type { Handlers } from '../../engine/ruleset';
import { perform } from '../../rolls/perform';
import { characters } from '../../sheets/members';
import { encounter } from '../../travel/encounters/encounter';
import { endStay } from '../../travel/endOfStay';
import { moor } from '../../travel/mooring';
import { unpainted } from '../../travel/moves';
import { movesAhead } from '../../travel/route';
import { isOnUnpainted } from '../../world/terrain';

function finished(scene: Scene): number {
  return characters(scene).flatMap(({ projects }) => projects.filter(({ daysLeft }) => daysLeft === 0)).length;
}

/** Why the skip is over, if it is. */
function reasonToEnd({ scene, group, before, lines }: Draft, toNextHex: boolean): string | null {
  if (toNextHex && lines.some(({ topic }) => topic === 'move') && !group.crossing && !group.turning)
    return 'the party has reached the next hex';
  if (groupOf(before).route && !group.route) return 'the route has ended';
  const setsOut = isDuring(scene, 'travel') && group.travelled === 0 && !waiting(scene);
  return setsOut && !['keepGoing', 'turnBack', 'nameGround'].includes(usualStep(scene).command.type)
    ? 'the way ahead is blocked'
    : null;
}

/** What the table has to decide before the party goes on, if anything. */
function reasonToPause({ scene, before }: Draft): string | null {
  const [due] = openDues(scene);
  if (isDue(due, fallenCountdowns))
    return due.countdowns.length > 0 ? 'a countdown falls due' : 'there is news of a marker';
  const asked = isDue(due, encounter) || isDue(due, unpainted) || isDue(due, moor);
  const { at } = placeTag(scene);
  if (at !== placeTag(before).at && threadsAt(scene, at).length > 0) return 'a thread waits here';
  if (asked || isOnUnpainted(scene)) return 'something needs the GM';
  return finished(scene) > finished(before) ? 'a project is finished' : null;
}

/** Resuming goes past whatever it paused for. */
export function marchOn(draft: Draft): void {
  while (draft.group.stay && !waitsForOthers(draft) && !pausesForShortage(draft)) {
    if (perform(draft, usualStep(draft.scene).command) === '') return;
    const { stay } = draft.group;
    const over = stay && reasonToEnd(draft, stay.toNextHex);
    if (over) endStay(draft, over);
    const pause = stay && !over && reasonToPause(draft);
    if (!pause) continue;
    draft.tell({ topic: 'harm', text: `The skip pauses: ${pause}.`, rules: ['F21'], knownTo: 'gm' });
    return;
  }
}

declare module '../../engine/commands' {
  interface Commands {
    skipAhead: { days: number; toNextHex: boolean };
  }
}

export const skipAheadHandlers: Handlers = {
  skipAhead(draft, { days, toNextHex }) {
    if (draft.scene.settings.scale !== 'world') return draft.reject('Skipping ahead is for World maps.');
    if (!beginStay(draft, days, { kind: 'skip', board: false, toNextHex })) return '';
    const short = newShortages(draft);
    const reason =
      reasonToEnd(draft, toNextHex) ?? reasonToPause(draft) ?? (short.length > 0 && whatRanOut(draft, short));
    if (reason) return draft.reject(`The party cannot skip ahead: ${reason}.`);
    if (movesAhead(draft.scene).next().done && !draft.group.turning)
      return draft.reject('The party has no way to follow. Enter a hex or set a route first.');
    const from = draft.group.day;
    marchOn(draft);
    return draft.group.day > from ? `skipping ahead ${count(draft.group.day - from, 'day')}` : 'skipping ahead';
  },
};
