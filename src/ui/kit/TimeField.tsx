import type { JSX } from 'preact';
import * as v from 'valibot';
import { HOUR } from '../../model/values';
import { timeOfDay } from '../../model/words';
import { TextField } from './fields';

const TIME = /^([01]?\d|2[0-3])(?:[:.,h ]?([0-5]\d))?$/;
const TimeSchema = v.pipe(v.string(), v.regex(TIME, 'Enter a time from 00:00 to 23:59.'));

/** Minutes since midnight, or null. */
export function readTime(typed: string): number | null {
  const [, hours, minutes] = TIME.exec(typed.trim()) ?? [];
  return hours ? Number(hours) * HOUR + Number(minutes ?? 0) : null;
}

interface Props {
  label: string;
  hint?: string;
  value: number;
  onCommit: (time: number) => unknown;
}

export function TimeField({ value, onCommit, ...field }: Props): JSX.Element {
  return (
    <TextField
      {...field}
      value={timeOfDay(value)}
      schema={TimeSchema}
      onCommit={(typed) => onCommit(readTime(typed) ?? 0)}
    />
  );
}
