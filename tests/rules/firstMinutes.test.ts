import { expect, test } from 'vitest';
import { placeTag } from '../../src/model/campaign';
import { threadsMet } from '../../src/model/world/threads';
import { readNames } from '../../src/rules/play/newcomers';
import { MET } from '../../src/rules/setup/content/samplePlaces';
import { sampleWithStory } from '../../src/rules/setup/sampleRegion';
import { founding, Table } from '../support/table';

test.each([
  ['Ada, Bram, Cass and Dov', ['Ada', 'Bram', 'Cass', 'Dov']],
  ['Ada, Bram, and Cass,', ['Ada', 'Bram', 'Cass']],
  ['Ada & Old Sandy Band\n', ['Ada', 'Old Sandy Band']],
  ['Bram, son of Odo\r\n\r\n Salt and Pepper ', ['Bram, son of Odo', 'Salt and Pepper']],
  ['小龙、小虎', ['小龙', '小虎']],
  ['ليلى، عمر', ['ليلى', 'عمر']],
  [' , ', []],
])('the names in %j', (typed, names) => {
  expect(readNames(typed)).toEqual(names);
});

test.each(['strain', '5e'])('three presses of the %s sample bring a place, its thread and an encounter', (ruleset) => {
  const table = new Table(sampleWithStory(founding(ruleset)));
  const press = () => table.play({ ...table.step.command, onward: true });
  const start = placeTag(table.campaign).at;
  press();
  press();
  expect(placeTag(table.campaign).at).not.toBe(start);
  expect(threadsMet(table.campaign)).toEqual(['bell']);
  press();
  expect(table.dues[0]).toMatchObject({ text: MET });
});
