import { inOrder, nextOrder, placeTag, type Records, type Scene } from '../../model/campaign';
import { type Item, isPurse } from '../../model/party/creature';
import { SITE_LIMITS, type SitePlan, type Timer } from '../../model/party/site';
import { type Id, ONE } from '../../model/values';
import { amount } from '../../model/words';
import type { Draft } from '../engine/draft';
import { isDue, openDues, waiting } from '../engine/dues';
import { isUnderWay } from '../engine/phases';
import { doDeed, onItem } from '../sheets/deeds';
import { isWithParty } from '../sheets/stock';
import { outOfTurn } from '../travel/clock';
import { stayName } from '../travel/endOfStay';
import { siteRules } from '../travel/sites/site';
import { timerEnded, timersOf } from '../travel/sites/timers';

// Loaded only with the sheets that use them.

/** What Go in offers: what was last used at this place, or else the ruleset's usual check. */
export function planHere(scene: Scene, name?: string): SitePlan {
  const { turn, check } = siteRules(scene);
  // A procedure has Encounter Rolls off only because it makes its own.
  const chance = scene.settings.encounters === 'off' && !scene.settings.procedure?.site ? 0 : check.chance;
  return rememberedHere(scene, name)?.plan ?? { name: name ?? '', turn, check: { ...check, chance, table: null } };
}

/** At a place that cannot be come back to, only its name tells a site. */
function rememberedHere(scene: Scene, name?: string): Records['sites'] | undefined {
  const { at } = placeTag(scene);
  const isNamed = (plan: SitePlan): boolean => plan.name.toLowerCase() === name?.toLowerCase();
  return inOrder(scene.sites).findLast(
    (site) => site.at === at && (name === undefined ? at !== undefined : isNamed(site.plan)),
  );
}

/** The gear at hand that a light could use up. */
export function fuel(scene: Scene): Item[] {
  return inOrder(scene.items).filter(
    (item) => item.kind === 'gear' && item.amount >= ONE && !isPurse(item) && isWithParty(scene, item),
  );
}

/** Goes in, or changes the site that the party is in. */
export function enterSite(draft: Draft, plan: SitePlan): string {
  const { scene } = draft;
  const { site, stay } = draft.group;
  if (!site && !waiting(scene) && !isUnderWay(scene))
    return draft.reject('The party can go in once it is up and has eaten.');
  if (!site && outOfTurn(draft)) return '';
  if (stay) return draft.reject(`End the ${stayName(stay)} first.`);
  if (plan.check.chance > plan.check.die) return draft.reject('The chance cannot be more than the die.');
  const order = nextOrder(scene.sites);
  const id = site?.id ?? rememberedHere(scene, plan.name)?.id ?? `site.${order}`;
  if (!scene.sites[id] && inOrder(scene.sites).length >= SITE_LIMITS.remembered)
    return draft.reject(`A campaign can have at most ${SITE_LIMITS.remembered} sites.`);
  draft.put('sites', { id, order, ...placeTag(scene), plan });
  const { turns = 0, into = 0, minutes = 0 } = site ?? {};
  draft.setGroup({ site: { ...plan, id, turns, minutes, into: Math.max(0, Math.min(into, plan.turn - 1)) } });
  return site ? 'the change to the site' : 'going in';
}

/** A light uses up one of its item, if it has one. */
export function startTimer(draft: Draft, timer: Timer): string {
  const others = timersOf(draft.group).filter(({ id }) => id !== timer.id);
  if (others.length >= SITE_LIMITS.timers)
    return draft.reject(`A party can have at most ${SITE_LIMITS.timers} timers and lights. Remove one first.`);
  if (timer.light?.item) {
    const item = fuel(draft.scene).find(({ id }) => id === timer.light?.item);
    if (!item) return draft.reject('The party has none of that left.');
    doDeed(draft, { does: 'add', ...onItem(draft, item), amount: -ONE });
    const text = `${timer.name} lit. ${item.name}: ${amount(item.amount - ONE)} left.`;
    draft.tell({ topic: 'supplies', text, rules: ['C16'], knownTo: 'gm' });
  }
  // Lighting another answers for the one that has burnt out.
  const [due] = openDues(draft.scene);
  if (isDue(due, timerEnded) && due.timer.id === timer.id) draft.clear(due);
  draft.setGroup({ timers: [...others, timer] });
  return timer.light ? 'the light' : 'the timer';
}

export function changeTimer(draft: Draft, id: Id, to: 'out' | 'lit' | 'gone'): string {
  const timers = timersOf(draft.group);
  const timer = timers.find((one) => one.id === id);
  if (!timer) return draft.reject('There is no such timer.');
  if (to !== 'gone' && !timer.light) return draft.reject('Only a light can be put out or lit.');
  const after = to === 'gone' ? [] : { ...timer, out: to === 'out' };
  draft.setGroup({ timers: timers.flatMap((one) => (one === timer ? after : one)) });
  return { out: 'putting out the light', lit: 'the light', gone: 'removing the timer' }[to];
}
