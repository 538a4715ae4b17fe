import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Role } from '../../formats/tables/layout';
import { type Choices, columnsOf, type Reading } from '../../formats/tables/read';
import { Chips } from '../kit/choices';
import { ColumnRoles } from './ColumnRoles';

const MEANINGS = { results: 'Die results', weights: 'Weights', text: 'Part of the text' } as const;
const ROLES = Object.entries({
  result: 'Die results',
  from: 'Lowest result',
  to: 'Highest result',
  weight: 'Weights',
  index: 'Results or weights',
  text: 'What is met',
  weather: 'The weather',
  own: 'A table of its own',
  amount: 'How many',
  fewest: 'Fewest met',
  most: 'Most met',
  notes: 'Notes',
  calls: 'Then draw from',
  table: 'The table’s name',
  dice: 'The table’s dice',
  terrain: 'Terrain',
  season: 'Season',
  time: 'Day or night',
  extreme: 'Extreme weather',
  modifier: 'Navigation modifier',
  edge: 'Advantage or not',
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  skip: 'Leave out',
} satisfies Record<Role, string>) as [Role, string][];

interface Props {
  text: string;
  reading: Reading | Error;
  choices: Choices;
  onChoose: (set: Choices) => void;
}

/** What a sheet's numbers and columns mean. The columns can be put right even when the sheet is refused. */
export function SheetChoices({ text, reading, choices, onChoose }: Props): JSX.Element {
  const failed = reading instanceof Error;
  const columns = useMemo(() => (failed ? columnsOf(text, choices.roles) : reading.columns), [reading]);
  return (
    <>
      {!failed && reading.meanings.length > 1 && (
        <Chips
          label="The numbers are"
          options={reading.meanings.map((meaning) => [meaning, MEANINGS[meaning]] as const)}
          value={reading.numbers}
          onPick={(numbers) => onChoose({ numbers })}
        />
      )}
      <ColumnRoles
        columns={columns}
        roles={ROLES}
        open={failed || choices.roles !== undefined}
        onPick={(column, role) => onChoose({ roles: { ...choices.roles, [column]: role } })}
      />
    </>
  );
}
