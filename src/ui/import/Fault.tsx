import type { JSX } from 'preact';
import { ReadError } from '../../formats/reading';

export function Fault({ error }: { error: unknown }): JSX.Element {
  const { message } = error as Error;
  return (
    <p class="notice" role="alert">
      {error instanceof ReadError ? message : `That could not be read: ${message}`}
    </p>
  );
}
