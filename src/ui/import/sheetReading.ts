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
