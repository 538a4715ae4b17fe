import type { RulesetId } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Settings } from '../../model/settings';
import { type RuleText, section } from '../engine/ruleText';
import { DOWNTIME_RULES, fifthDay } from '../rulesets/5e/reference/day';
import { NAVIGATION, regional, WORLD } from '../rulesets/5e/reference/travel';
import { camp, RECOVERY, supplies } from '../rulesets/strain/reference/camp';
import { forcedMarch, THE_DAY, travel } from '../rulesets/strain/reference/march';
import { COMMON } from './common';

export type { RulePart, RuleText } from '../engine/ruleText';

function strain(settings: Settings): RuleText[] {
  return [
    ...THE_DAY,
    ...travel(settings),
    ...forcedMarch(settings),
    ...RECOVERY,
    ...camp(settings),
    ...supplies(settings),
  ];
}

/** The Strain rules that a 5e campaign uses: boats and trains always, the others when switched on. */
function borrowed(settings: Settings): RuleText[] {
  const ids = ['S8', 'S9', 'S10', 'S11'];
  if (settings.encounters !== 'off') ids.push('S25', 'S26');
  if (settings.waterAndFeed) ids.push('S27', 'S28');
  return section(
    'Borrowed from Strain',
    strain(settings).filter(({ id }) => ids.includes(id)),
  );
}

function fifth(settings: Settings): RuleText[] {
  return [...regional(settings), ...NAVIGATION, ...fifthDay(settings), ...DOWNTIME_RULES, ...WORLD];
}

export function ruleText(id: RuleId, settings: Settings): RuleText | undefined {
  return [...COMMON, ...strain(settings), ...fifth(settings)].find((rule) => rule.id === id);
}

/** The rules in force for a campaign, in reading order. */
export function rulesInForce(ruleset: RulesetId, settings: Settings): RuleText[] {
  const navigation = settings.navigation ? NAVIGATION : [];
  if (ruleset === 'strain') return [...COMMON, ...strain(settings), ...navigation];
  return [
    ...COMMON,
    ...fifth(settings).filter((rule) => settings.navigation || !NAVIGATION.includes(rule)),
    ...borrowed(settings),
  ];
}
