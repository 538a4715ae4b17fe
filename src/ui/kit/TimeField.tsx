import type { JSX } from 'preact';
import * as v from 'valibot';
import { timeOfDay } from '../../model/words';
import { readTime, TIME_HINT } from '../time/readTime';
import { TextField } from './fields';

const TimeSchema = v.pipe(
  v.string(),
  v.check((typed) => readTime(typed) !== null, TIME_HINT),
);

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
