import { type Campaign, partyOf } from '../../../model/campaign';
import type { Due } from '../../../model/party/due';
import { duration } from '../../../model/words';
import type { Command } from '../../../rules/engine/commands';
import type { DueKind } from '../../../rules/engine/dueKind';
import { isDue, kindOf } from '../../../rules/engine/dues';
import { rulesOf } from '../../../rules/engine/ruleset';
import { preview } from '../../../rules/play/decide';
import { askFor } from '../../../rules/rolls/rolls';
import { marchTime } from '../../../rules/travel/crossingWords';
import { legsOf, minutesOf } from '../../../rules/travel/legs';
import { navigate } from '../../../rules/travel/navigation';

export const BARRED = 'against the rules';

export interface PriceTag {
  time: string;
  /** Such as the saves that it calls for. */
  risks: string[];
  /** The recovery dice that it earns, and the free time left afterwards. */
  leaves: string;
  dice: string;
  /** Why the party cannot enter the hex at all. It is shown in place of the price. */
  noWay: string;
}

/** What a command would cost, in the few words that fit on its button. */
export function priceOf(campaign: Campaign, command: Command): PriceTag {
  const { minutes, dues, objections, after } = preview(campaign, command);
  const rules = rulesOf(campaign);
  const counted = (as: DueKind['countsAs']): Due[] => dues.filter((due) => kindOf(after, due).countsAs === as);
  const dcs = [...new Set(counted('save').map((due) => askFor(after, due)?.dc))];
  const costs = rules.dues.flatMap((kind) => {
    const own = dues.filter((due) => isDue(due, kind));
    return kind.cost && own.length > 0 ? kind.cost(own) : [];
  });
  const owed = counted('recoveryDie').length;
  const dice = owed > 1 ? `up to ${owed} recovery dice` : owed === 1 ? 'a recovery die' : '';
  const barred = objections.some(({ level }) => level !== 'warning');
  const check = dues.some((due) => isDue(due, navigate));
  const { crossing, turning } = partyOf(after);
  // A World hex is priced whole: the way back out of another, if need be, and then all of the way in.
  const ahead =
    command.type === 'stray'
      ? (crossing?.left ?? 0)
      : command.type !== 'move'
        ? 0
        : turning
          ? (crossing ? crossing.total - crossing.left : 0) + minutesOf(legsOf(after, command.move))
          : (crossing?.left ?? 0);
  return {
    time:
      ahead > 0
        ? `${marchTime(campaign, ahead + minutes)}${check ? ' if not lost' : ''}`
        : `${duration(minutes)}${check ? ' if not lost' : ''}`,
    risks: [
      barred && BARRED,
      dcs.length > 0 && `${dcs.length > 1 ? 'saves' : 'save'} at DC ${dcs.join(', ')}`,
      ...costs,
    ].filter((risk) => risk !== false),
    dice,
    noWay: objections.find(({ briefly }) => briefly)?.briefly ?? '',
    leaves: [dice, rules.day.timeLeft?.(after)].filter(Boolean).join(' · '),
  };
}
