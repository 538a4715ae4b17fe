import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GM_PARTS, guidePart } from '../src/ui/guide/parts';
import { guideHtml } from '../tools/guides';

const GUIDES = { gm: guideHtml('docs/gm-guide.md'), player: guideHtml('docs/player-guide.md') };

function expectHeading(part: string) {
  const [guide, heading] = part.split('/');
  expect(GUIDES[guide], part).toContain(heading ? `id="${heading}"` : '<p>');
}

test('every screen links to a heading that its guide has', () => {
  const lists = ['screens', 'pages'].map((file) => readFileSync(`src/ui/shell/${file}.ts`, 'utf8')).join('');
  const screens = [...lists.matchAll(/\[\s*'(\w+)',/g)].map(([, screen]) => screen);
  expect(screens.filter((screen) => !GM_PARTS[screen])).toEqual(['sheet', 'guide']);
  for (const screen of screens) for (const isPlayer of [false, true]) expectHeading(guidePart(screen, isPlayer));
});

test('a link in a guide leads to a heading or a web page, and another doc is only named', () => {
  const html = Object.values(GUIDES).join('');
  const links = [...html.matchAll(/href="(?!https:)(.*?)"/g)].map(([, href]) => href);
  expect(links).toContain('#/guide/player/');
  for (const href of links) expectHeading(href.replace('#/guide/', ''));
  expect(html).toContain('<small>(docs/backups.md)</small>');
});
