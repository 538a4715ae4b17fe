import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Shown, showSheet, showTable } from '../../app/exchange';
import { campaign, group } from '../../app/session';
import { ShowCode } from '../exchange/ShowCode';

interface Props {
  kind: 'table' | 'sheet';
  /** Opens the scanner for the code that the other phone shows in return. */
  onNext: () => void;
}

export function Showing({ kind, onNext }: Props): JSX.Element | null {
  const shown = useSignal<Shown | string | null>(null);
  useEffect(() => {
    void (kind === 'table' ? showTable() : showSheet())
      .catch((error: Error) => `The code could not be made: ${error.message}`)
      .then((result) => {
        shown.value = result;
      });
  }, [kind, shown]);
  if (typeof shown.value === 'string')
    return (
      <p class="notice" role="alert">
        {shown.value}
      </p>
    );
  const { about, creatures, player } = campaign.value;
  const name = `${creatures[player.character ?? '']?.name ?? about.name}, ${kind} code, day ${group.value.day}`;
  return (
    shown.value && (
      <>
        <small>
          {kind === 'table' ? 'Everyone scans this at once, inside Wayworn.' : 'Hold this up for the GM to scan.'}
        </small>
        <ShowCode {...shown.value} name={name} />
        <button type="button" class="button quiet" onClick={onNext}>
          Scan {kind === 'table' ? "the players' sheets" : 'the table code'}
        </button>
      </>
    )
  );
}
