import { expect, test } from './support/fixtures';
import { field, main, onTheRoad, press, screen, setOut, sheet, tab, tap } from './support/play';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1';
const permissions = ['clipboard-read', 'clipboard-write'];

async function copied(page, button = 'Copy text'): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await tap(page, button);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}
const linkIn = (message: string) => message.match(/http\S+/)[0];

test('a player goes from an invitation through three days and two exchanges', async ({
  page: gm,
  browser,
  site,
  watch,
}) => {
  await gm.context().grantPermissions(permissions);
  const phone = await browser.newContext({ permissions, userAgent: IPHONE });
  watch(phone);
  const ada = await phone.newPage();
  await onTheRoad(gm, site.url);
  await screen(gm, 'table');
  await tap(gm, /^Invite the players/);
  const invitation = await copied(gm, 'Share the invitation');
  expect(invitation).toMatch(/1\. Before the game.*2\. At the table/s);
  await ada.goto(linkIn(invitation));
  await expect(main(ada)).toContainText('Ready to work offline');
  await site.stop();

  await tap(gm, 'Close', 'Show the table code');
  await ada.goto(linkIn(await copied(gm)));
  await expect(main(ada)).toContainText(/Is Wayworn on your Home Screen.*A table code from The Long Road/);
  await tap(ada, 'Join as a player', /^Bram/);
  await tab(ada, 'Table');
  await tap(ada, 'Change character');
  await tap(ada, /^Ada/);
  await expect(ada.getByTestId('code')).toBeVisible();
  await tap(ada, 'Close');
  await tap(gm, 'Close');

  const nextDay = async () => {
    await tab(gm, 'Day');
    await setOut(gm);
    await tap(gm, 'Menu', /^Stay or take/, 'From our stores', 'Stay 1 day');
    await tap(gm, 'Pick the weather', /^Mild and fair/);
    await setOut(gm);
  };
  const paste = (page, text: string) => field(page, 'Paste a code').fill(text);
  for (const day of [2, 3]) {
    await nextDay();
    await tab(ada, 'Sheet');
    await tap(ada, 'Strain 3');
    await screen(gm, 'table');
    await tap(gm, 'Show the table code');
    const tableCode = await copied(gm);

    // Her phone answers with its own code, and the GM's answers that.
    await tab(ada, 'Table');
    await tap(ada, 'Scan the table code');
    await paste(ada, tableCode);
    const older = await copied(ada);
    await tap(ada, 'Close', 'Strain 1');
    await tab(ada, 'Table');
    await tap(ada, /^Show my sheet code/);
    await tap(gm, "Scan the players' sheets");
    await paste(gm, await copied(ada));
    await expect(sheet(gm)).toContainText('Scanned: Ada');
    await paste(gm, older);
    await expect(sheet(gm).getByRole('alert')).toContainText('The newer one is kept');
    await tap(gm, 'Review 1 sheet');
    await expect(sheet(gm).locator('.notice')).toHaveCount(0);
    await press(gm);
    await tap(ada, 'Scan the table code');
    await paste(ada, await copied(gm));
    await expect(field(ada, 'Rations, amount')).toHaveValue(`${7 - day}`);
    await tap(gm, 'Close');
    await tab(gm, 'Day');
    await expect(main(gm)).toContainText('Ada Strain 1');
    await tab(ada, 'Table');
    await expect(main(ada)).toContainText(
      new RegExp(`nothing new to send.*The party on day ${day}, .*Scanned today at`),
    );
  }
  await expect(main(ada)).not.toContainText('has heard');
  await phone.close();
});
