import * as v from 'valibot';
import { groupOf } from '../../model/campaign';
import { totalOf } from '../../model/journal/roll';
import { dueSchema } from '../../model/party/due';
import { IdSchema, ONE } from '../../model/values';
import { FORAGE_DC, forageYield } from '../constants';
import type { DueKind } from '../engine/dueKind';
import { rulesOf } from '../engine/ruleset';
import { PASS_OR_FAIL, using } from '../rolls/rolls';
import { doDeed, onItem } from '../sheets/deeds';
import { makeUp } from '../sheets/meals';
import { present } from '../sheets/members';
import { repeating, timingOf } from '../sheets/moments';
import { spareItem } from '../sheets/sheets';
import { measure } from '../sheets/stock';
import { forageModifier } from '../world/ownNumbers';
import { terrainHere } from '../world/terrain';

const ForageSchema = dueSchema('forage', { creature: IdSchema, need: v.picklist(['food', 'water']) });
type ForageDue = v.InferOutput<typeof ForageSchema>;

export const forage: DueKind<ForageDue> = {
  name: 'forage',
  schema: ForageSchema,
  timing: (scene, { need }) => repeating(scene, `forage-${need}`),
  ask(scene, due) {
    const forager = scene.creatures[due.creature];
    const unknown = forageModifier(scene, groupOf(scene).crossing?.move.terrain ?? terrainHere(scene));
    const { bonus, edge } = rulesOf(scene).sheet.d20(scene, forager, 'check', forager?.survival ?? 0);
    return {
      title: 'Foraging',
      label: 'Survival',
      rules: unknown ? ['C14', ...rulesOf(scene).cites.forage] : rulesOf(scene).cites.forage,
      die: 20,
      dc: FORAGE_DC,
      outcomes: PASS_OR_FAIL,
      yields: true,
      ...using(forager, 'survival'),
      bonus: bonus + unknown,
      unknown,
      edge,
    };
  },

  rolled(draft, due, roll, answer) {
    const { creature, need } = due;
    const [{ dc, outcome }, total] = [roll, totalOf(roll)];
    const given = answer.by === 'outcome' && outcome === 'success' ? (answer.found ?? 1) : 0;
    // Another DC moves the whole scale with it.
    const found = total === null ? given : forageYield(total + FORAGE_DC - (dc ?? FORAGE_DC));
    const { name } = draft.creature(creature);
    if (found === 0) return { topic: 'roll', text: `${name} forages and finds nothing.` };
    const spare = spareItem(draft.scene, creature, need, `foraged-${need}`);
    const item = onItem(draft, { ...spare, name: `Foraged ${need}`, foraged: true });
    doDeed(draft, { does: 'add', ...item, amount: found * ONE, ...timingOf(draft.scene, due) });
    makeUp(
      draft,
      present(draft.scene).filter(({ id }) => id === creature),
    );
    return { topic: 'roll', text: `${name} forages ${measure(rulesOf(draft.scene), need, found * ONE)}.` };
  },
};
