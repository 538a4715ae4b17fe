import { groupOf, type Scene } from '../../../model/campaign';
import type { Due } from '../../../model/party/due';
import { duration, shortDuration } from '../../../model/words';
import type { Command } from '../../../rules/engine/commands';
import type { DueKind } from '../../../rules/engine/dueKind';
import { isDue, kindOf } from '../../../rules/engine/dues';
import { rulesOf } from '../../../rules/engine/ruleset';
import { preview } from '../../../rules/play/decide';
import { askFor } from '../../../rules/rolls/rolls';
import { marchTime } from '../../../rules/travel/crossingWords';
import { legsOf, minutesOf } from '../../../rules/travel/legs';
import { navigate } from '../../../rules/travel/navigation';

export interface PriceTag {
  time: string;
  /** Such as the saves that it calls for. */
  risks: string[];
  /** The recovery dice that it earns, and the free time left afterwards. */
  leaves: string;
  dice: string;
  /** Why the party cannot enter the hex at all. It is shown in place of the price. */
  noWay: string;
  barred: boolean;
  /** The time and the first risk, in the few letters that fit on a hex of the map. */
  onHex: { time: string; risk: string };
}

/** "DC 13–15" */
function dcRange([first, ...later]: readonly number[]): string | null {
  if (first === undefined) return null;
  return later.length > 0 ? `DC ${first}–${later.at(-1)}` : `DC ${first}`;
}

/** What a command would cost, in the few words that fit on its button. */
export function priceOf(campaign: Scene, command: Command): PriceTag {
  const { minutes, dues, objections, after } = preview(campaign, command);
  const rules = rulesOf(campaign);
  const counted = (as: DueKind['countsAs']): Due[] => dues.filter((due) => kindOf(after, due).countsAs === as);
  const dcs = [...new Set(counted('save').flatMap((due) => askFor(after, due)?.dc ?? []))];
  const costs = rules.dues.flatMap((kind) => {
    const own = dues.filter((due) => isDue(due, kind));
    return kind.cost && own.length > 0 ? kind.cost(own) : [];
  });
  const owed = counted('recoveryDie').length;
  const dice = owed > 1 ? `up to ${owed} recovery dice` : owed === 1 ? 'a recovery die' : '';
  const barred = objections.some(({ level }) => level !== 'warning');
  const check = dues.some((due) => isDue(due, navigate));
  const { crossing, turning } = groupOf(after);
  // A World hex is priced whole: the way back out of another, if need be, and then all of the way in.
  const ahead =
    command.type === 'stray'
      ? (crossing?.left ?? 0)
      : command.type !== 'move'
        ? 0
        : turning
          ? (crossing ? crossing.total - crossing.left : 0) + minutesOf(legsOf(after, command.move))
          : (crossing?.left ?? 0);
  const time = (inHours: typeof duration): string =>
    rules.day.inUnits?.(campaign, ahead + minutes) ??
    (ahead > 0 ? marchTime(campaign, ahead + minutes, inHours) : inHours(minutes));
  const noWay = objections.find(({ briefly }) => briefly)?.briefly ?? '';
  return {
    time: `${time(duration)}${check ? ' if not lost' : ''}`,
    risks: [
      barred && 'against the rules',
      dcs.length > 0 && `${dcs.length > 1 ? 'saves' : 'save'} at DC ${dcs.join(', ')}`,
      ...costs.map(({ words }) => words),
    ].filter((risk) => risk !== false),
    dice,
    noWay,
    barred,
    onHex: {
      time: noWay || barred ? 'no way' : `${time(shortDuration)}${check ? ' ?' : ''}`,
      risk: barred ? '' : (dcRange(dcs) ?? costs[0]?.onHex ?? ''),
    },
    leaves: [dice, rules.day.timeLeft?.(after)].filter(Boolean).join(' · '),
  };
}
