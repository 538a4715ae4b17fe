import { groupOf, type Scene, sceneOf } from '../../model/campaign';
import { groupName, isSplit, otherGroups } from '../../model/groups';
import { clock, type Group } from '../../model/party/party';
import type { Id } from '../../model/values';
import { timeOfDay } from '../../model/words';
import type { Step } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { bedtimePhase, isDuring, phaseNow } from '../engine/phases';
import { perform } from '../rolls/perform';
import { characters } from '../sheets/members';

// The day is the world's, and ends when every group that is played has rested (C19).

/** How far through its day a group is: on the way, camped, asleep or rested. */
function stageOf(scene: Scene): number {
  if (isDuring(scene, 'account')) return 3;
  if (isDuring(scene, 'rest')) return 2;
  const isCamped = groupOf(scene).camped || phaseNow(scene) === bedtimePhase(scene);
  return Number(isDuring(scene, 'evening') && isCamped);
}

/** The other groups that are played and have not got as far as this one, the furthest behind first. */
export function groupsBehind(scene: Scene): Group[] {
  const stage = isSplit(scene) ? stageOf(scene) : 0;
  if (stage === 0) return [];
  const stageFor = ({ id }: Group): number => stageOf(sceneOf(scene, id));
  const isPlayed = ({ id, waits }: Group): boolean => !waits && characters(sceneOf(scene, id)).length > 0;
  // A group that has something to settle is behind, whatever its hour.
  const owes = ({ id }: Group): boolean => stage === 3 && waiting(sceneOf(scene, id));
  return otherGroups(scene)
    .filter((group) => owes(group) || (isPlayed(group) && stageFor(group) < stage))
    .sort((a, b) => stageFor(a) - stageFor(b) || clock(a) - clock(b));
}

/** Once this group has camped, the primary button turns to the one that is furthest behind. */
export function stepToOther(scene: Scene): Step | null {
  const [behind] = waiting(scene) ? [] : groupsBehind(scene);
  if (!behind) return null;
  return {
    label: `Play ${groupName(scene, behind.id)} · ${timeOfDay(clock(behind))}`,
    command: { type: 'viewGroup', id: behind.id },
  };
}

/** Asked before every step of a stay or a skip. Others who are in a stay pass the day too, and it pauses for any that are played. */
export function waitsForOthers(draft: Draft): boolean {
  const { scene, before } = draft;
  if (!isDuring(scene, 'account')) return false;
  if (draft.group.id !== groupOf(before).id) return true;
  for (const { id, stay } of groupsBehind(scene))
    if (stay && stay.kind !== 'skip' && !waiting(sceneOf(scene, id)))
      draft.as(id, () => perform(draft, { type: 'resume' }));
  return groupsBehind(scene).length > 0;
}

/** Why this group cannot join another yet, wherever the two are. */
export function faultInJoin(scene: Scene, id: Id): string | null {
  if (!otherGroups(scene).some((group) => group.id === id)) return 'There is no such group to join.';
  const both = [scene, sceneOf(scene, id)];
  const named = (one?: Scene): string | undefined => one && groupName(scene, groupOf(one).id);
  const owing = named(both.find(waiting));
  if (owing) return `Finish what is waiting for ${owing} first.`;
  const inside = named(both.find((one) => groupOf(one).site));
  if (inside) return `${inside} must come out of the site first.`;
  const awake = both.filter((one) => !isDuring(one, 'account'));
  return awake.length === 1 ? `One group has slept already. Join up once ${named(awake[0])} has rested too.` : null;
}
