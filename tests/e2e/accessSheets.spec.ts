import { busyMorning } from '../support/busyMorning';
import { inspect, peek, step, visit } from './support/access';
import { test } from './support/fixtures';
import { field, inMind, press, screen, setOut, tab, tap, type } from './support/play';
import { openTable } from './support/tables';

test.use({ reducedMotion: 'reduce' });
test.slow();

test('what a busy campaign keeps in mind, and its money', async ({ page, site }) => {
  await openTable(page, site.url, busyMorning('wwn', false));
  await step(page, 'The day has come', 'a busy dawn');
  await setOut(page);
  await step(page, 'Travel', 'Travel in another game');
  await peek(page, 'choices for the day', 'Dawn');
  await peek(page, 'groups', /: choose a group$/);
  await inMind(page);
  await inspect(page, 'to keep in mind');
  await peek(page, 'timers', /^Potion of warmth/);
  await peek(page, 'the whole place', /to tell/);
  await visit(page, 'threads', 'many threads');
  await peek(page, 'thread', /^The missing smith/);
  await tab(page, 'Party');
  await peek(page, 'left behind', /Pick up…$/);
  await tap(page, 'More…', 'Leave behind…');
  await page.getByText('Leave goods').click();
  await peek(page, 'leave behind');
  await tap(page, 'Pay or share…', 'Loot');
  await field(page, 'Each is worth, sp').fill('25');
  await type(page, 'What was found', '3 garnets');
  await tap(page, 'Take it', 'Pay or share…', 'Share');
  await inspect(page, 'sharing out');
  await peek(page, 'selling loot', /garnets/i);
  await screen(page, 'journal');
  await page.getByRole('searchbox').fill('Hanging');
  await peek(page, 'a place that is found', /^The Hanging Stones of Old Karrow/);
});

test('a player with no GM’s phone', async ({ page, site }) => {
  await page.goto(site.url);
  await tap(page, "I'm a player");
  await type(page, "Your character's name", 'Wren');
  await tap(page, 'Start');
  await peek(page, 'fill in the sheet', 'Fill in your sheet…');
  await press(page);
  await peek(page, 'free hours of a player', 'More…', 'Free Hours…');
});
