import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Toggle } from '../../kit/choices';
import { setter } from '../../kit/setter';

/** The one thing that lets a file's words reach the players untold (C15). */
export function ForPlayers({ chosen }: { chosen: Signal<boolean> }): JSX.Element {
  return (
    <Toggle
      label="It was written for the players"
      hint={
        chosen.value
          ? 'They learn names and features on arrival, and at once where they have been.'
          : 'Off, they read nothing of it until you press Tell the players, on arrival.'
      }
      value={chosen.value}
      onChange={setter(chosen)}
    />
  );
}
