import { ReadError } from '../../formats/reading';
import { type Choices, type Reading, readTables } from '../../formats/tables/read';
import type { Sheet } from '../../formats/workbook';
import { whyFailed } from '../../model/faults';

export function readSheet({ name, text }: Sheet, choices: Choices): Reading | Error {
  try {
    return readTables(text, name, choices);
  } catch (error) {
    return new ReadError(whyFailed(error));
  }
}

/** A note that rolls on another's table is read again, once that table's name is known. */
export function readSheets(sheets: readonly Sheet[], choices: (at: number) => Choices): (Reading | Error)[] {
  const alone = sheets.map((sheet, at) => readSheet(sheet, choices(at)));
  const links = alone.flatMap((reading) => (reading instanceof Error ? [] : reading.links));
  return sheets.map((sheet, at) =>
    links.length > 0 && sheet.text.includes('dice:')
      ? readSheet(sheet, { ...choices(at), links })
      : (alone[at] as Reading | Error),
  );
}
