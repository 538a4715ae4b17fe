import type { JSX } from 'preact';
import { shortList } from '../../../formats/maps/mapBuilder';
import type { Campaign } from '../../../model/campaign';
import type { Grid } from '../../../model/map/hex';
import { hexNumber } from '../../../model/map/hex';
import type { Lookalikes } from '../../../model/map/hexGroups';
import { count } from '../../../model/words';
import { Toggle } from '../../kit/choices';

interface Props {
  all: readonly Lookalikes[];
  chosen: readonly Lookalikes[];
  grid: Grid;
  terrains: Campaign['terrains'];
  onChange: (group: Lookalikes, on: boolean) => void;
}

/** The hexes of a picture that a key would paint without naming them. */
export function LookalikeChoices({ all, chosen, grid, terrains, onChange }: Props): JSX.Element {
  return (
    <>
      {all.map((group) => (
        <Toggle
          key={group.hexes[0]}
          label={`Paint ${count(group.hexes.length, 'more hex', 'more hexes')} as ${terrains[group.terrain]?.name}`}
          hint={`On the picture, like ${shortList(group.from.map((hex) => hexNumber(grid, hex)))}.`}
          value={chosen.includes(group)}
          onChange={(on) => onChange(group, on)}
        />
      ))}
    </>
  );
}
