import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableKind } from '../../formats/tables/read';
import { Chips } from '../kit/choices';
import { setter } from '../kit/setter';
import { previewKey } from '../map/import/KeyPreview';
import { previewMap } from '../map/import/MapPreview';
import { Fault } from './Fault';
import { readSheet } from './sheetReading';
import type { Source } from './source';
import { TablePreview } from './TablePreview';

export type TextKind = TableKind | 'key' | 'map';

const KINDS = [
  ['encounters', 'Encounters'],
  ['weather', 'Weather'],
  ['key', 'Hex key'],
  ['map', 'Map'],
] as const;

/** Text, read as what it seems to be until the GM says otherwise. With no guess, it is tables of either kind. */
export function TextPreview({ source, guess }: { source: Source; guess: TextKind | null }): JSX.Element {
  const chosen = useSignal(guess);
  const kind = chosen.value;
  const sheets = useMemo(() => [{ name: source.file.name, text: source.text ?? '' }], []);
  const seeming = useMemo(() => {
    const readings = guess ? [] : sheets.map((sheet) => readSheet(sheet, {}));
    return readings.flatMap((reading) => (reading instanceof Error ? [] : reading.tables.map(({ kind }) => kind)));
  }, []);
  const body = useMemo(() => {
    try {
      if (kind === 'key') return previewKey(source);
      return kind === 'map' ? previewMap(source) : <TablePreview sheets={sheets} kind={kind ?? undefined} />;
    } catch (error) {
      return <Fault error={error} />;
    }
  }, [kind]);
  return (
    <>
      <Chips<TextKind>
        bare
        label="What it is"
        options={KINDS}
        value={(option) => (kind ? option === kind : seeming.some((one) => one === option))}
        onPick={setter(chosen)}
      />
      {body}
    </>
  );
}
