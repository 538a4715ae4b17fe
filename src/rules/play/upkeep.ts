import { inOrder, nextOrder } from '../../model/campaign';
import { isSplit, otherGroups, playedGroups } from '../../model/groups';
import type { Named, Procedure } from '../../model/procedure/procedure';
import { same } from '../../model/values';
import { tendUnplayed } from '../day/night';
import { MILD } from '../day/weather';
import type { Draft } from '../engine/draft';
import { isDuring } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { settleMeals } from '../sheets/dailyNeed';
import { present } from '../sheets/members';
import { endStayIfOver } from '../travel/endOfStay';
import { forgetGone } from '../travel/leftBehind';
import { keepAim, reroute } from '../travel/route';
import { comeOut } from '../travel/sites/site';

function conveyances({ scene, group }: Draft): unknown[] {
  return [group.seats, group.hauled, inOrder(scene.vehicles)];
}

function addTerrains(draft: Draft): void {
  for (const terrain of rulesOf(draft.scene).terrains ?? []) {
    const value = { ...terrain, order: nextOrder(draft.scene.terrains) };
    if (!draft.scene.terrains[value.id]) draft.put('terrains', value);
  }
}

/** A new word for the weather gets a row that is only picked, until the GM gives it a chance. */
function addWeather(draft: Draft, before?: Procedure): void {
  const isNew = ({ id }: Named): boolean => !before?.weather.some((one) => one.id === id);
  const words = draft.scene.settings.procedure?.weather.filter(isNew) ?? [];
  for (const table of inOrder(draft.scene.weatherTables)) {
    const rows = words
      .filter(({ id }) => !table.rows.some((row) => row.words?.includes(id)))
      .map(({ id, name }) => ({ ...MILD, name, words: [id], weight: 0 }));
    const value = { ...table, rows: [...table.rows, ...rows] };
    if (rows.length > 0) draft.put('weatherTables', value);
  }
}

function keepFed(draft: Draft): void {
  const short = settleMeals(draft);
  if (short.length > 0) rulesOf(draft.scene).supplies.afterMeal?.(draft, short);
}

/** What must hold after any command is seen to here, so that no command can forget it. */
export function withUpkeep(draft: Draft, handle: () => string): string {
  const before = conveyances(draft);
  const { id, at, weather } = draft.group;
  const groups = playedGroups(draft.scene).length;
  const { procedure, numbers } = draft.scene.settings;
  const label = handle();
  if (label === '') return '';
  if (draft.scene.settings.procedure !== procedure) {
    addTerrains(draft);
    addWeather(draft, procedure);
  }
  forgetGone(draft);
  keepFed(draft);
  if (isSplit(draft.scene)) {
    if (weather !== draft.group.weather)
      for (const other of otherGroups(draft.scene)) draft.as(other.id, () => keepFed(draft));
    // Whoever is taken up after this group's night has had theirs where they were.
    if (isDuring(draft.scene, 'account')) tendUnplayed(draft, present(draft.scene));
  }
  endStayIfOver(draft);
  if (draft.group.site && id === draft.group.id && !same(at, draft.group.at)) comeOut(draft, false);
  // The fastest way depends on how the party travels.
  const isTurn = id !== draft.group.id && playedGroups(draft.scene).length === groups;
  const { settings } = draft.scene;
  if (settings.numbers !== numbers || settings.procedure !== procedure) draft.asEach(() => reroute(draft));
  else if (!isTurn && conveyances(draft).some((part, at) => part !== before[at])) reroute(draft);
  keepAim(draft);
  return label;
}
