import { placeTag } from '../../model/campaign';
import { DETAILS, type Detail } from '../../model/settings';
import type { Id } from '../../model/values';
import { capital } from '../../model/words';
import type { CommandOf } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { dueOf, isDue, openDues } from '../engine/dues';
import { isDuring } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { type EncounterDue, encounter, playedClock } from '../travel/encounters/encounter';
import { drawn, meet, nightHour } from '../travel/encounters/encounters';
import { rollDetail, tableWithId } from '../world/details';
import { whatIsMet } from '../world/whatIsMet';
import { strikeRow } from '../world/withoutRepeats';
import { interrupt } from './interruption';

export const ENDINGS = ['fought', 'talked', 'fled', 'avoided'] as const;
export type Ending = (typeof ENDINGS)[number];

const ENDING_WORDS: Record<Ending, string> = {
  fought: 'fought',
  talked: 'talked',
  fled: 'fled',
  avoided: 'kept clear',
};

const NONE_WAITING = 'No encounter is waiting.';

export function isKept({ knownTo = 'gm' }: Pick<EncounterDue, 'knownTo'>): boolean {
  return knownTo === 'gm';
}

export function playersWords({ shown, text }: EncounterDue): string {
  return shown ?? whatIsMet(text);
}

function endedAs(met: string, ending: Ending): string {
  return `${met.replace(/[^.!?…]$/, '$&.')} The party ${ENDING_WORDS[ending]}.`;
}

/** The players learn what was met and how it ended. The details, like the dice, stay in the GM's `why`. */
function end(draft: Draft, due: EncounterDue, { choice, ending }: CommandOf<'encounter'>): void {
  const when = nightHour(draft.scene, due.hour);
  const ended = choice === 'run' && ending;
  const text = ended
    ? endedAs(due.text, ended)
    : `${choice === 'run' ? 'Encounter' : 'Encounter ignored'}${when && ` (${when})`}: ${due.text}`;
  const shown = ended && !isKept(due) && endedAs(playersWords(due), ended);
  const details = DETAILS.flatMap((detail) =>
    due.details?.[detail] ? `${capital(detail)}: ${due.details[detail]}` : [],
  );
  draft.tell({
    topic: choice === 'run' ? 'encounter' : 'override',
    text,
    time: draft.group.dawn + due.at + (due.lasted ?? 0),
    key: due.id,
    ...(choice !== 'run' && due.hour !== null && { meaning: { kind: 'quietNight' } }),
    why: [due.why, ended && capital(when), ...details].filter(Boolean).join('. '),
    rules: ['S26', 'C8'],
    ...(choice === 'run' && placeTag(draft.scene)),
    ...(shown ? shown !== text && { shown } : { knownTo: 'gm' }),
  });
  if (ended) interrupt(draft, due);
}

declare module '../engine/commands' {
  interface Commands {
    /** One that is run becomes known to the players if it has an `ending`, unless it is kept from them. */
    encounter: {
      choice: 'run' | 'ignore' | 'reroll' | 'pick';
      table?: Id;
      row?: number;
      ending?: Ending;
    };
    /** Keeps the encounter from the players, or changes the words that they will read. */
    encounterTelling: { kept?: boolean; shown?: string };
    /** Without a text, it is rolled again. */
    encounterDetail: { detail: Detail | 'text'; text?: string };
    /** `rolled` is the key of a roll on that table, whose result is then what is met. */
    callEncounter: { table?: Id; rolled?: Id };
    /** `by` is who tells it, for a table without repeats. */
    rollOnTable: { table: Id; by?: string };
  }
}

export const encounterHandlers: Handlers = {
  encounter(draft, command) {
    const { choice, table: chosen, row } = command;
    const [due] = openDues(draft.scene);
    if (!isDue(due, encounter)) return draft.reject(NONE_WAITING);
    if (choice === 'reroll' || choice === 'pick') {
      const table = draft.scene.encounterTables[chosen ?? due.table ?? ''];
      if (choice === 'pick' && !table?.rows[row ?? -1]) return draft.reject('There is no such row.');
      draft.revise(due, drawn(draft, due.id, due.draws + 1, table, choice === 'pick' ? row : undefined));
      return `the encounter's ${choice}`;
    }
    draft.clear(due);
    draft.once(due.id, () => end(draft, due, command));
    return choice === 'run' ? 'the encounter' : 'ignoring the encounter';
  },
  encounterTelling(draft, { kept, shown }) {
    const due = dueOf(draft.scene, encounter);
    if (!due) return draft.reject(NONE_WAITING);
    if (shown?.trim() === '') return draft.reject('Say what the players read, or keep it from them.');
    draft.revise(due, {
      ...(shown && { shown: shown.trim() }),
      ...(kept !== undefined && { knownTo: kept ? 'gm' : 'onSight' }),
    });
    return kept ? 'keeping the encounter from the players' : 'the change to what the players read';
  },
  encounterDetail(draft, { detail, text }) {
    const due = dueOf(draft.scene, encounter);
    if (!due) return draft.reject(NONE_WAITING);
    if (detail === 'text') {
      if (!text?.trim()) return draft.reject('Say what is met.');
      draft.revise(due, { text, shown: whatIsMet(text), why: 'Written by the GM' });
      return 'the change to what is met';
    }
    let [{ draws }, value] = [due, text];
    // A reroll that showed the same words would look like a tap that missed.
    for (let tries = 0; text === undefined && tries < 20 && (tries === 0 || value === due.details?.[detail]); tries++)
      value = rollDetail(draft, { ...due, draws: ++draws }, detail);
    draft.revise(due, { draws, details: { ...due.details, [detail]: value } });
    return `the encounter's ${detail}`;
  },
  callEncounter(draft, { table, rolled }) {
    if (dueOf(draft.scene, encounter)) return draft.reject('End the encounter that is under way first.');
    const { awake, travelled } = draft.group;
    const when = { at: awake, hour: null, called: true };
    meet(
      draft,
      draft.nextKey('encounter', 'called'),
      when,
      isDuring(draft.scene, 'travel') && travelled > 0,
      draft.scene.encounterTables[table ?? ''],
    );
    const due = rolled && dueOf(draft.scene, encounter);
    if (due) draft.revise(due, drawn(draft, rolled, 0, draft.scene.encounterTables[table ?? '']));
    return 'calling an encounter';
  },
  rollOnTable(draft, { table: id, by = '' }) {
    const table = tableWithId(draft.scene, id);
    if (!table) return draft.reject('There is no such table.');
    const key = draft.nextKey('encounter', 'table');
    const row = table.once ? strikeRow(draft, table, key, by) : undefined;
    if (row === null) return draft.reject(`Every row of ${table.name} has been drawn. Restore one to go on.`);
    const { text, why: dice } = drawn(draft, key, 0, table, row);
    const why = table.once ? `Drawn without repeats${by && `, told by ${by}`}` : dice;
    const time = playedClock(draft.scene);
    const meaning = { kind: 'tableRoll', table: table.name } as const;
    draft.once(key, () =>
      draft.tell({ topic: 'roll', time, key, text: `${table.name}: ${text}`, meaning, why, knownTo: 'gm' }),
    );
    return `the roll on ${table.name}`;
  },
};
