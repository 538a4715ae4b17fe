import { groupOf, type Scene } from '../../model/campaign';
import { DcSchema } from '../../model/party/due';
import { faultIn, HOUR, type Id } from '../../model/values';
import { duration } from '../../model/words';
import { TRAVEL_DAY } from '../constants';
import type { Step } from '../engine/commands';
import { isDuring, isUnderWay, stepTowardsRest } from '../engine/phases';
import { type Handlers, rulesOf } from '../engine/ruleset';
import { doDeed } from '../sheets/deeds';
import { present } from '../sheets/members';
import { badMinutes, outOfTurn } from '../travel/clock';
import { conveyanceName, elementOf } from '../travel/seats';
import { stride } from '../travel/travel';
import { MILD } from './weather';

/** A player's primary button, where it differs: they follow what the GM calls, and roll no weather of their own. */
export function playerStep(scene: Scene): Step | null {
  const { phase, day, travelled } = groupOf(scene);
  if (phase === 'weather') return { label: 'An ordinary day', command: { type: 'weather', pick: MILD } };
  if (isDuring(scene, 'account'))
    return { label: `New day · day ${day + 1}`, command: { type: 'newDay', roll: false } };
  if (!isUnderWay(scene)) return null;
  if (isDuring(scene, 'travel') && travelled < TRAVEL_DAY) {
    return {
      label: `Travel to hour ${TRAVEL_DAY / HOUR}`,
      command: { type: 'follow', minutes: TRAVEL_DAY - travelled },
    };
  }
  return rulesOf(scene).rest.canBeHalved
    ? { label: 'Camp · full rest', command: { type: 'rest', called: 'full' } }
    : stepTowardsRest(scene);
}

/** A player reads no account of the day, so once the rest is over their clock stands in the next morning. */
export function hasWoken(scene: Scene): boolean {
  return scene.about.role === 'player' && isDuring(scene, 'account');
}

/** The day that the screens count from, which is already the next once a player has woken. */
export function shownDay(scene: Scene): number {
  return groupOf(scene).day + Number(hasWoken(scene));
}

declare module '../engine/commands' {
  interface Commands {
    follow: { minutes: number };
    callSave: { who: Id[]; dc: number };
  }
}

export const playerDayHandlers: Handlers = {
  /** Travel as the GM calls it: by the clock, with no hexes. */
  follow(draft, { minutes }) {
    if (outOfTurn(draft) || badMinutes(draft, minutes)) return '';
    const raised = draft.objections.length;
    // That the clock moved on bounds when the earlier events were.
    for (const { id } of present(draft.scene)) doDeed(draft, { does: 'nothing', sheet: id });
    stride(draft, [{ minutes, by: elementOf(draft.scene) === 'land' ? 'seats' : 'aboard' }]);
    // Whether the party may go on is the GM's call, and has been made.
    draft.objections.length = raised;
    draft.tell({
      topic: 'move',
      text: `Travel, ${duration(minutes)}: ${conveyanceName(draft.scene)}.`,
      rules: rulesOf(draft.scene).cites.move,
    });
    return `travelling ${duration(minutes)}`;
  },

  callSave(draft, { who, dc }) {
    const savers = present(draft.scene).filter(({ id }) => who.includes(id));
    const fault = savers.length === 0 ? 'Choose who saves.' : faultIn(DcSchema, dc);
    if (fault) return draft.reject(fault);
    for (const creature of savers) rulesOf(draft.scene).saves.owe(draft, creature, dc);
    return `the save at DC ${dc}`;
  },
};
