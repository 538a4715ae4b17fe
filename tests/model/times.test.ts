import { expect, test } from 'vitest';
import { timeOfDay } from '../../src/model/words';
import { readTime, readTimes } from '../../src/ui/time/readTime';

test.each([
  ['09:00', ['9', '9am', '9 AM', '9 a.m.', '9a', '0900', '9h', "9 o'clock", '９']],
  ['09:30', ['9:30am', '930', '0930', '9.30', '9,30', '9h30', '9 30', '930 am', '0930 hrs']],
  ['21:00', ['9 pm', '9PM', '21', '21:00', '9:00 p.m.']],
  ['12:00', ['noon', 'Midday', '12 noon', '12pm', '12']],
  ['00:00', ['midnight', '12 midnight', '12am', '0']],
  ['00:15', ['12:15 am', '015']],
])('%s can be typed as %j', (time, forms) => {
  expect(forms.map(readTime).map((read) => read !== null && timeOfDay(read))).toEqual(forms.map(() => time));
});

test.each(['', '24:00', '9:60', '9:5', '13pm', '0am', 'am', '-1', '99', 'soon'])('%j is no time', (typed) =>
  expect(readTime(typed)).toBeNull(),
);

test.each(['9 12 21', '09:00, 12:00; 21:00', '9 am, noon and 9 pm', '9am 12 noon 9pm'])('%j is three times', (typed) =>
  expect(readTimes(typed)).toEqual([540, 720, 1260]),
);
