import type { JSX } from 'preact';
import { ReadError } from '../../formats/reading';
import { whyFailed } from '../../model/faults';

export function Fault({ error }: { error: unknown }): JSX.Element {
  return (
    <p class="notice" role="alert">
      {error instanceof ReadError ? error.message : `That could not be read. ${whyFailed(error)}`}
    </p>
  );
}
