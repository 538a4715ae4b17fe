import type { Meaning } from '../../journal/meaning';
import { eachOf, type Old } from '../old';
import type { Step } from './step';

// These patterns are frozen: they match what formats 1 and 2 wrote, whatever the program writes today.

type OldLine = { topic?: string; text: string; shown?: string; key?: string; rules?: string[] };

const FOUND = 'Found: ';
const TALLY = / \(\d+ (of \d+|left)\)/;

function hexEntered(text: string): Meaning | undefined {
  const move = /^(.+?), /.exec(text)?.[1];
  if (!move || /^(Towards|Back out of|Travel,) /.test(text)) return undefined;
  if (/road$/i.test(move)) return { kind: 'hexEntered', by: 'road' };
  if (/stream|river|water|current|coast|portage/i.test(move)) return { kind: 'hexEntered', by: 'boat' };
  return move === 'Rail' ? { kind: 'hexEntered', by: 'rail' } : { kind: 'hexEntered', through: move };
}

function meaningOf({ topic, text, shown, key, rules }: OldLine): Meaning | undefined {
  const summary = text.replace(/^The weather changes from .*? to |^[^:]*: |\.$/g, '');
  if (topic === 'move') return hexEntered(shown ?? text);
  if (topic === 'weather' && !text.startsWith('The wind is')) return { kind: 'weather', summary };
  if (topic === 'account') return { kind: 'dayTravel', summary };
  if (topic === 'find' && text.startsWith(FOUND)) return { kind: 'found', what: text.slice(FOUND.length) };
  if (topic === 'party' && ['C9', 'C10', 'C11'].includes(rules?.[0] ?? '')) return { kind: 'news' };
  if (key?.includes('/encounter/table/')) return { kind: 'tableRoll', table: text.split(': ')[0] ?? '' };
  if ((topic === 'quiet' || topic === 'override') && key?.includes('/encounter/night/')) return { kind: 'quietNight' };
  if ((topic === 'harm' || topic === 'rest') && TALLY.test(shown ?? text))
    return { kind: 'oldRoll', words: (shown ?? text).replace(TALLY, '') };
  return undefined;
}

function withMeaning(line: Old): Old {
  // A damaged line is left for the check that follows the upgrade.
  const meaning = typeof line.text === 'string' && meaningOf(line as OldLine);
  return meaning ? { ...line, meaning } : line;
}

const parties = eachOf((party) => {
  const untold = (party.untold ?? []) as Old[];
  return untold.length > 0 ? { ...party, untold: untold.map(withMeaning) } : party;
});

export const lineMeanings: Step = {
  campaign: (old) => ({ parties: parties(old.parties) }),
  line: withMeaning,
};
