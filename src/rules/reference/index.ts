import type { Campaign, RulesetId } from '../../model/campaign';
import type { Line, RuleId } from '../../model/journal/line';
import { inEdition } from '../../model/procedure/editions';
import type { Settings } from '../../model/settings';
import { loadedRuleset } from '../engine/ruleset';
import type { RuleText } from '../engine/ruleText';
import { DOWNTIME_RULES, fifthDay } from '../rulesets/5e/reference/day';
import { NAVIGATION, regional, WORLD } from '../rulesets/5e/reference/travel';
import { camp, RECOVERY, supplies } from '../rulesets/strain/reference/camp';
import { forcedMarch, THE_DAY, travel } from '../rulesets/strain/reference/march';
import { COMMON } from './common';
import { rulebook } from './procedure/rulebook';
import { plainText } from './procedure/sentences';

export type { RuleText } from '../engine/ruleText';

/** The printed rules, which any ruleset may borrow or cite. */
function printedRules(settings: Settings): RuleText[] {
  return [
    ...THE_DAY,
    ...travel(settings),
    ...forcedMarch(settings),
    ...RECOVERY,
    ...camp(settings),
    ...supplies(settings),
    ...regional(settings),
    ...NAVIGATION,
    ...fifthDay(settings),
    ...DOWNTIME_RULES,
    ...WORLD,
  ];
}

/** A procedure has its own say on terrain, part of a hex, meals and numbers. */
const REPLACED: readonly RuleId[] = ['C1', 'C2', 'C4', 'C14'];

/** The rules in force for a campaign, in reading order. */
export function rulesInForce(ruleset: RulesetId, settings: Settings): RuleText[] {
  const played = settings.procedure ? rulebook(settings.procedure) : [];
  const common = COMMON.filter(({ id }) => !(settings.procedure && REPLACED.includes(id)));
  return [...played, ...common, ...loadedRuleset(ruleset).reference(settings, printedRules(settings))];
}

/** A cited rule need not be in force. Give the ruleset to find its own texts too. */
export function ruleText(id: RuleId, settings: Settings, ruleset?: RulesetId): RuleText | undefined {
  const own = ruleset ? rulesInForce(ruleset, settings) : [];
  return [...COMMON, ...printedRules(settings), ...own].find((rule) => rule.id === id);
}

export interface Cited extends RuleText {
  /** Whether it has changed since: these are the words that it had, or else those are no longer known. */
  since?: 'changed' | 'forgotten';
}

/** The rules that lines cite, each as it stood when its line was written. */
export function citedBy(lines: readonly Pick<Line, 'rules' | 'edition'>[], { settings, about }: Campaign): Cited[] {
  const all = lines.flatMap(({ rules = [], edition = 0 }) => {
    const procedure = settings.procedure && inEdition(settings.procedure, settings.editions, edition);
    return rules.flatMap((id): Cited | [] => {
      const now = ruleText(id, settings, about.ruleset);
      if (procedure === null) return now ? { ...now, ...(now.sentences && { since: 'forgotten' }) } : [];
      const then = procedure === settings.procedure ? now : ruleText(id, { ...settings, procedure }, about.ruleset);
      if (!then) return [];
      return wordsOf(then) === wordsOf(now) ? then : { ...then, since: 'changed' };
    });
  });
  return all.filter((one, at) => all.findIndex((other) => other.id === one.id && other.since === one.since) === at);
}

function wordsOf(rule?: RuleText): string {
  return [rule?.title, ...(rule?.sentences ?? []).map(plainText)].join(' ');
}
