import { groupOf, type Scene } from '../../model/campaign';
import type { Night } from '../../model/exchange/codes';
import { type Creature, isOwnNumber, type Meal, type Need, trackOn } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { listed } from '../../model/words';
import type { Draft } from '../engine/draft';
import { afterDeed } from '../sheets/afterDeed';
import { doDeed, onItem, setCreature } from '../sheets/deeds';
import { paid } from '../sheets/eating';
import { restOf } from '../sheets/rest';
import { MEAL } from '../sheets/stock';
import { limitOf, tracksOf } from '../sheets/tracks';

// A player puts yesterday right without undoing today. The sheet gets values by hand, not differences, so that a GM
// who had it right all along is not corrected a second time.

/** Last night, unless a scan has since brought the GM's own account of it. */
export function lastNight(scene: Scene): Night | null {
  const { lastNight: night, scanned } = scene.player;
  return night && night.day === groupOf(scene).day - 1 && night.serial === (scanned?.serial ?? 0) ? night : null;
}

function woken(scene: Scene, creature: Creature, { day, full, sheets }: Night): Creature {
  const tired = { ...creature, ...sheets.find(({ id }) => id === creature.id) };
  const { creatures } = afterDeed(
    { ...scene, creatures: { [creature.id]: tired }, items: {} },
    restOf(scene, tired, full, day),
  );
  return creatures?.[creature.id] ?? tired;
}

/** Moves each track by what the night as it should have been differs from the night as it was played. */
function amend(draft: Draft, played: Night, right: Night, said: string): void {
  const { scene } = draft;
  const news = played.sheets.flatMap(({ id: sheet }) => {
    const creature = scene.creatures[sheet];
    if (!creature) return [];
    const [got, due] = [woken(scene, creature, played), woken(scene, creature, right)];
    return tracksOf(scene, creature).flatMap(({ id: track, name }) => {
      const was = trackOn(creature, track);
      const whole = was + trackOn(due, track) - trackOn(got, track);
      const to = Math.max(0, Math.min(limitOf(creature, track), whole));
      const past = whole > to && !isOwnNumber(track) ? ` (and ${whole - to} past the maximum)` : '';
      if (to !== was) doDeed(draft, { does: 'mark', sheet, track, was, to, byHand: true });
      return to === was && !past ? [] : `${creature.name}'s ${name} ${was} → ${to}${past}`;
    });
  });
  draft.set('player', { lastNight: right });
  draft.tell({ topic: 'rest', text: `${said}${news.length > 0 ? `: ${listed(news)}` : ''}.` });
}

const TOO_LATE = 'Only last night can be put right, and only until the next scan.';

export function restWas(draft: Draft, full: boolean): string {
  const night = lastNight(draft.scene);
  if (!night) return draft.reject(TOO_LATE);
  amend(draft, night, { ...night, full }, `Last night's rest was ${full ? 'full' : 'halved'}`);
  return "putting last night's rest right";
}

/** What a creature had of a need yesterday, if it did not go short. */
export function hadYesterday(night: Night, creature: Id, need: Need): Meal | null {
  const meal = night.sheets.find(({ id }) => id === creature)?.[MEAL[need]];
  return meal?.day === night.day && meal.short === 0 ? meal : null;
}

export function wentWithout(draft: Draft, id: Id, need: Need): string {
  const night = lastNight(draft.scene);
  if (!night) return draft.reject(TOO_LATE);
  const [meal, creature] = [hadYesterday(night, id, need), draft.scene.creatures[id]];
  if (!meal || !creature) return draft.reject(`Yesterday is already a day short of ${need}.`);
  for (const [source, taken] of meal.took) {
    const item = draft.scene.items[source];
    if (item) doDeed(draft, { does: 'count', ...onItem(draft, item), to: item.amount + taken, byHand: true });
  }
  const days = need === 'food' ? 'daysHungry' : 'daysThirsty';
  setCreature(draft, id, { [days]: creature[days] + 1 }, { byHand: true });
  const missed = { day: night.day, short: paid(meal) || creature[need], took: [], covered: false };
  const sheets = night.sheets.map((sheet) => (sheet.id === id ? { ...sheet, [MEAL[need]]: missed } : sheet));
  amend(draft, night, { ...night, sheets }, `${creature.name} did not ${need === 'food' ? 'eat' : 'drink'} yesterday`);
  return `putting yesterday's ${need} right`;
}
