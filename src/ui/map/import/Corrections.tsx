import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shortList } from '../../../formats/maps/mapBuilder';
import { type Hex, hexNumber } from '../../../model/map/hex';
import { count } from '../../../model/words';
import type { KeyChoices, Keyed } from '../../../rules/world/keyedOver';
import { Paged, quoted } from '../../import/Differences';
import { Toggle } from '../../kit/choices';

/** What the GM decides about a key that takes the place of an earlier one. */
export function Corrections({ keyed, choices }: { keyed: Keyed; choices: Signal<KeyChoices> }): JSX.Element {
  const { mapData, corrected, lacking, deleting, doubtful } = keyed;
  const { correcting = true, disowned = new Set<Hex>() } = choices.value;
  const choose = (set: KeyChoices): void => {
    choices.value = { ...choices.value, ...set };
  };
  const disown = (hexes: Hex[], on: boolean): void =>
    choose({ disowned: new Set(on ? [...disowned, ...hexes] : [...disowned].filter((hex) => !hexes.includes(hex))) });
  const numbers = (hexes: Hex[]): string => shortList(hexes.map((hex) => hexNumber(mapData.grid, hex)));
  return (
    <>
      {(corrected.length > 0 || !correcting) && (
        <Toggle
          label="Replace what an earlier key said"
          hint={correcting ? 'Turn this off if this is a second key, not a correction.' : 'Both are kept.'}
          value={correcting}
          onChange={(on) => choose({ correcting: on })}
        />
      )}
      {lacking.length > 0 && (
        <Toggle
          label={`Take out ${count(lacking.length, 'hex', 'hexes')} that this file lacks`}
          hint={`${numbers(lacking)}. Leave this off if the file is only part of the key.`}
          value={deleting}
          onChange={(on) => choose({ deleting: on })}
        />
      )}
      {doubtful.size > 0 && (
        <div class="stack tight">
          <Toggle
            label={`Take out older words that this file lacks, in ${count(doubtful.size, 'hex', 'hexes')}`}
            hint="They may be from the old key, or your own."
            value={[...doubtful.keys()].every((hex) => disowned.has(hex))}
            onChange={(on) => disown([...doubtful.keys()], on)}
          />
          <details class="rule" open={doubtful.size <= 3}>
            <summary>Choose hex by hex</summary>
            <Paged
              items={[...doubtful]}
              row={([hex, words]) => (
                <Toggle
                  key={hex}
                  label={`Take out of ${numbers([hex])}`}
                  hint={quoted(words)}
                  value={disowned.has(hex)}
                  onChange={(on) => disown([hex], on)}
                />
              )}
            />
          </details>
        </div>
      )}
    </>
  );
}
