import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { field, main, onTheRoad, press, primary, sheet, tap, type } from './support/play';

test.use({ reducedMotion: 'reduce' });

test('a barrow is entered, a torch burns out across a restart, and dice are rolled', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await tap(page, 'Menu', /^Go into a site/);
  await expect(field(page, 'Name')).toBeVisible();
  await inspect(page, 'go in');
  await type(page, 'Name', 'The barrow');
  await press(page);
  await expect(primary(page)).toHaveText('Next turn');
  await tap(page, 'Light…');
  await expect(sheet(page)).toContainText('Tap what it uses up');
  await inspect(page, 'light');
  await tap(page, 'Nothing from the packs', /pass time$/, 'Countdown…');
  await field(page, 'What happens').fill('The spell ends in 2 hours');
  await press(page);
  await tap(page, 'Turns…', '12 turns');
  await inspect(page, 'several turns');
  await press(page);
  await expect(main(page)).toContainText('guttering, 1 turn left');
  await page.reload();
  await expect(main(page)).toContainText('The spell ends 7 turns left');
  await inspect(page, 'site');
  await press(page);
  await expect(page.locator('.step h2')).toContainText('Torch burns out');
  await press(page);
  await tap(page, 'Come out');
  await expect(main(page)).toContainText('The party explores The barrow for 1 h (6 turns).');
  await tap(page, 'Dice', 'd20');
  await expect(sheet(page)).toContainText(/d20: \d+/);
  await inspect(page, 'dice');
});
