import { groupOf, type Scene } from '../../model/campaign';
import { type Route, tallyOf } from '../../model/party/party';
import { type Id, same } from '../../model/values';
import { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { gaitOf } from '../world/ownNumbers';

/** A pace to keep for a whole journey: one of the GM's, or a choice that the ruleset offers at dawn, or neither. */
export interface Pace {
  name: string;
  gait?: Id;
  choice?: Id;
}

const dawnPaces = (scene: Scene): Pace[] =>
  (rulesOf(scene).day.choices ?? []).flatMap(({ id, name, pace }) => (pace ? { name, choice: id } : []));

/** Empty when there is nothing to choose between. */
export function pacesOf(scene: Scene): Pace[] {
  const atDawn = dawnPaces(scene);
  const own = scene.settings.numbers.gaits.map(({ id, name }) => ({ name: `${name} pace`, gait: id }));
  const paces = [...atDawn, ...own];
  const isUsual = ({ gait }: Pace): boolean => gait !== undefined && gait === gaitOf(scene)?.id;
  if (paces.length > 0 && !paces.some(isUsual)) paces.unshift({ name: 'Usual pace' });
  return paces.length > 1 ? paces : [];
}

/** The pace that the party keeps unless it is given another. */
export function paceNow(scene: Scene): Pace | undefined {
  const [paces, { choices }] = [pacesOf(scene), tallyOf(groupOf(scene))];
  return (
    paces.find(({ choice }) => choice && choices.includes(choice)) ??
    paces.find(({ gait, choice }) => !choice && gait === gaitOf(scene)?.id)
  );
}

export function routeAt({ choice: _earlier, ...route }: Route, pace: Pace | undefined): Route {
  return pace?.choice ? { ...route, choice: pace.choice } : route;
}

/** Takes up a pace from now on. Today's other choices stand. */
export function keepPace(draft: Draft, { gait, choice }: Pace): void {
  const { handlers } = rulesOf(draft.scene);
  if (gait) handlers.editDay?.(draft, { type: 'editDay', set: { gait } });
  const [paces, before] = [dawnPaces(draft.scene), tallyOf(draft.group).choices];
  const choices = before.filter((id) => id === choice || !paces.some((pace) => pace.choice === id));
  if (choice && !choices.includes(choice)) choices.push(choice);
  if (!same(choices, before)) handlers.choose?.(draft, { type: 'choose', choices });
}

export function atPace(scene: Scene, pace: Pace | undefined): Scene {
  if (!pace) return scene;
  const draft = new Draft(scene, null, false);
  keepPace(draft, pace);
  return draft.snapshot();
}
