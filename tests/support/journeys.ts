import { MILD } from '../../src/rules/day/weather';
import { readLegs } from '../../src/rules/forecast/legList';

export const legs = (table, typed, hours = 8) => ({
  stops: [],
  path: [],
  unpainted: 'plains',
  legs: readLegs(table.campaign, typed),
  hours,
});

export function alwaysMild(table) {
  const value = { id: 'mild', order: 0, name: 'Mild', rows: [{ ...MILD, weight: 1 }] };
  return table.play({ type: 'putListed', in: 'weatherTables', value }).set({ weatherTable: 'mild' });
}
