import type * as v from 'valibot';
import { FORMAT } from '../../model/log/facts';
import { OldDataError } from '../../model/upgrades/oldEntries';
import { checked } from '../../model/values';
import { ReadError, readJson } from '../reading';
import { DAMAGED } from './gzipLines';

const NEWER = 'That backup was made by a newer Wayworn. Update the app first.';

export function refuseNewerPart(part: unknown): void {
  const { format } = Object(part);
  if (typeof format === 'number' && format > FORMAT) throw new ReadError(NEWER);
}

/** The lines of a backup as JSON, with one of lookahead. */
export class LineReader {
  number = 0;
  line: Record<string, unknown> = {};

  constructor(readonly source: AsyncGenerator<string>) {}

  async next(): Promise<void> {
    const { value, done } = await this.source.next();
    if (done) throw new ReadError(DAMAGED);
    this.number++;
    this.line = Object(readJson(value, `Line ${this.number} of that backup`));
  }

  damage(fault: string, at = this.number): ReadError {
    return new ReadError(`That backup is damaged at line ${at}. ${fault.slice(0, 200)}`);
  }

  /** Throws if there is a fault. */
  refuse(fault: string | null | false): void {
    if (fault) throw this.damage(fault);
  }

  /** An upgrade expects sound data, so whatever it throws is damage. */
  upgrading<T>(upgrade: () => T, at = this.number): T {
    try {
      return upgrade();
    } catch (error) {
      throw this.damage(error instanceof OldDataError ? error.message : 'A record is garbled.', at);
    }
  }

  parse<T>(schema: v.GenericSchema<T>, value: unknown): T {
    const result = checked(schema, value);
    if ('fault' in result) throw this.damage(result.fault);
    return result.value;
  }
}
