import type { Procedure } from '../model/procedure/procedure';
import { faultInProcedure } from '../model/procedure/schema';
import { lineOfSlip } from './jsonSlip';
import { ReadError } from './reading';

// A travel procedure as a JSON file. docs/procedures.md describes it.

const FORMAT = 1;
const MOST_BYTES = 200_000;
/** Left around text that was copied from Markdown. */
const FENCE = /^```\w*|```$/g;

/** A file may leave these out. */
const EMPTY = {
  terrains: [],
  weather: [],
  choices: [],
  sheet: [],
  tracks: [],
  counters: [],
  values: [],
  activities: [],
  rules: [],
};

/** By its mark, or by the fields that only a procedure has, so that a damaged one still gets its own error. */
export function isProcedureFile(text: string): boolean {
  if (!/^\s*(\{|```|\/[/*])/.test(text)) return false;
  return (
    /"wayworn"\s*:\s*"procedure"/.test(text) || ['unit', 'budget', 'cost'].every((key) => text.includes(`"${key}"`))
  );
}

function parsed(text: string): Record<string, unknown> {
  const json = text.trim().replace(FENCE, '');
  try {
    return Object(JSON.parse(json));
  } catch {
    // These files are written by hand, so the slip has to be found.
    throw new ReadError(
      `That rules file is cut short, or is not valid JSON. Look at line ${lineOfSlip(json)}, and just before it.`,
    );
  }
}

export function readProcedure(text: string): Procedure {
  if (new TextEncoder().encode(text).length > MOST_BYTES)
    throw new ReadError(`That rules file is too large: the limit is ${MOST_BYTES / 1000} kB.`);
  const { wayworn: _, format = FORMAT, ...given } = parsed(text);
  if (typeof format === 'number' && format > FORMAT)
    throw new ReadError('That rules file is from a later release of Wayworn. Update Wayworn on this phone.');
  if (format !== FORMAT) throw new ReadError(`A rules file’s "format" must be the number ${FORMAT}.`);
  const procedure: unknown = { ...given, ...EMPTY, ...given };
  const fault = faultInProcedure(procedure);
  if (fault) throw new ReadError(fault);
  return procedure as Procedure;
}

/** A line for each rule, which keeps the file easy to edit and far below the limit. */
export function writeProcedure(procedure: Procedure): string {
  const fields = Object.entries({ wayworn: 'procedure', format: FORMAT, ...procedure }).flatMap(([key, part]) => {
    if (part === undefined) return [];
    const rows = Array.isArray(part) ? part.map((one) => `    ${JSON.stringify(one)}`) : [];
    return `  "${key}": ${rows.length > 0 ? `[\n${rows.join(',\n')}\n  ]` : JSON.stringify(part)}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
