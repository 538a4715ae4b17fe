import type { JSX } from 'preact';

/** A file, a sheet of a workbook, or pasted text, which has no name. */
export interface Source {
  file: File;
  bytes: Uint8Array;
  /** Null unless it is UTF-8. */
  text: string | null;
  /** What was left out in making the text. */
  leftOut?: readonly string[];
}

/** Reads a source and shows what importing it would do. A `ReadError` that it throws is shown instead. */
export type Previewer = (source: Source) => JSX.Element | Promise<JSX.Element>;
