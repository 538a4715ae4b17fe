import type { RulesetId } from './campaign';

/** Apart from the rulesets, so that a list can name them without loading them. */
export const RULESET_NAMES: Record<RulesetId, string> = { strain: 'Strain', '5e': '5e' };
