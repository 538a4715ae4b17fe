import { groupOf, placeTag, type Scene } from '../../../model/campaign';
import type { Group } from '../../../model/party/party';
import type { Site, Timer } from '../../../model/party/site';
import { count, duration, names } from '../../../model/words';
import type { Step } from '../../engine/commands';
import type { Draft } from '../../engine/draft';
import { rulesOf, type SiteRules } from '../../engine/ruleset';
import { timersOf } from './timers';

const USUAL: SiteRules = { turn: 10, check: { chance: 1, die: 6, every: 2 } };

export function siteRules(scene: Scene): SiteRules {
  return rulesOf(scene).site ?? USUAL;
}

/** The minutes of a turn, in a site or out of one. */
export function turnLength(scene: Scene): number {
  return (groupOf(scene).site ?? siteRules(scene)).turn;
}

export function isGuttering(scene: Scene, { light, out, left }: Timer): boolean {
  return light !== undefined && !out && left <= turnLength(scene);
}

/** How many turns must pass for the next wandering check, if there is to be one. */
export function turnsToCheck({ turns, check }: Site): number | null {
  return check.chance > 0 ? check.every - (turns % check.every) : null;
}

export function turnStep({ site }: Group): Step | null {
  if (!site) return null;
  return { label: `Next turn${turnsToCheck(site) === 1 ? ' · check' : ''}`, command: { type: 'turns', turns: 1 } };
}

/** A visit is written down when it ends. Setting out or going to rest ends it too. */
export function comeOut(draft: Draft, isStillThere = true): void {
  const { site } = draft.group;
  if (!site) return;
  const timers = timersOf(draft.group);
  const lit = timers.filter(({ light, out }) => light && !out);
  draft.setGroup({
    site: null,
    timers: timers.map((timer) => (lit.includes(timer) ? { ...timer, out: true } : timer)),
  });
  if (site.minutes === 0 && lit.length === 0) return;
  const long = `for ${duration(site.minutes)} (${count(site.turns, 'turn')})`;
  const [named, bare] = [`The party explores ${site.name} ${long}.`, `The party explores ${long}.`];
  const text = `${site.name ? named : bare}${lit.length > 0 ? ` Put out: ${names(lit)}.` : ''}`;
  const shown = site.name && site.knownTo === 'all' ? named : bare;
  draft.tell({
    topic: 'activity',
    text,
    meaning: { kind: 'news' },
    rules: ['C16'],
    ...(shown !== text && { shown }),
    ...(isStillThere && placeTag(draft.scene)),
  });
}
