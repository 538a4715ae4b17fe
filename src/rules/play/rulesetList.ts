import type { RulesetId } from '../../model/campaign';
import type { Ruleset } from '../engine/ruleset';
import { GAMES } from '../rulesets/procedure/list';

export interface ListedRuleset {
  /** Stored with each campaign, so it must never change. */
  id: RulesetId;
  name: string;
  /** What it plays like, in one line. */
  blurb: string;
  /** Whose game it follows. */
  credit?: string;
  load(): Promise<Ruleset>;
}

/** Every ruleset, with the default first. The first screen names them, so this file loads no rules until asked. */
export const RULESETS: [ListedRuleset, ...ListedRuleset[]] = [
  {
    id: 'strain',
    name: 'Strain',
    blurb: 'Hour by hour. Marching too long builds up Strain, a weariness that rest clears.',
    load: async () => (await import('../rulesets/strain/ruleset')).STRAIN,
  },
  {
    id: '5e',
    name: '5e',
    blurb: 'Navigate, explore and take downtime. No encounters until you switch them on.',
    load: async () => (await import('../rulesets/5e/ruleset')).FIFTH,
  },
  ...GAMES,
];

export function findRuleset(id: RulesetId): ListedRuleset | undefined {
  return RULESETS.find((listed) => listed.id === id);
}

/** A ruleset that only a later release has goes by its id. */
export function rulesetName(id: RulesetId): string {
  return findRuleset(id)?.name ?? id;
}
