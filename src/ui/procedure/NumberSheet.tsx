import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Path, partAt, withPart } from '../../model/procedure/edits';
import type { DiceValue, Procedure } from '../../model/procedure/procedure';
import { DiceCountSchema, DieSidesSchema } from '../../model/procedure/schema';
import { AmountSchema, ONE } from '../../model/values';
import type { Sentence } from '../../rules/engine/ruleText';
import { isBelowZero } from '../../rules/reference/procedure/phrases';
import { Toggle } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { setter } from '../kit/setter';
import { Sentences } from '../rules/Sentences';
import { ChangeForm } from './saving';

interface FigureProps {
  label: string;
  value: number;
  first?: boolean;
  onCommit: (value: number) => void;
}

/** Any number from 0 up, with up to three decimals. */
export function FigureField({ value, onCommit, ...field }: FigureProps): JSX.Element {
  return (
    <NumberField
      {...field}
      decimal
      value={Math.round(value * ONE)}
      schema={AmountSchema}
      onCommit={(typed) => onCommit(typed / ONE)}
    />
  );
}

export function DiceFields({
  of,
  value,
  onCommit,
}: {
  /** What they are rolled for, where a form has several. */
  of?: string;
  value: DiceValue;
  onCommit: (dice: DiceValue) => void;
}): JSX.Element {
  return (
    <div class="pair">
      <NumberField
        label={of ? `${of}: dice` : 'Dice'}
        value={value.dice}
        schema={DiceCountSchema}
        onCommit={(dice) => onCommit({ ...value, dice })}
      />
      <NumberField
        label={of ? `${of}: sides` : 'Sides'}
        value={value.sides}
        schema={DieSidesSchema}
        onCommit={(sides) => onCommit({ ...value, sides })}
      />
    </div>
  );
}

interface Props {
  procedure: Procedure;
  path: Path;
  /** The one that was tapped. */
  sentence: Sentence;
}

export function NumberSheet({ procedure, path, sentence }: Props): JSX.Element {
  const was = partAt(procedure, path) as number | DiceValue;
  // The sentence gives the sign in words, as in "take 1 from", so it is kept apart from the figure.
  const figure = useSignal(typeof was === 'number' ? Math.abs(was) : was);
  const isNegative = useSignal(isBelowZero(was));
  const wasSigned = typeof was === 'number' && was <= 0;
  const now = (): number | DiceValue =>
    typeof figure.value === 'number' && isNegative.value ? 0 - figure.value : figure.value;
  return (
    <ChangeForm label="Save" done="Changed, from now on." isEdit change={(from) => withPart(from, path, now())}>
      <Sentences sentences={[{ ...sentence, under: [] }]} marked={path} />
      {typeof figure.value === 'number' ? (
        <FigureField label="Change it to" first value={figure.value} onCommit={setter(figure)} />
      ) : (
        <DiceFields value={figure.value} onCommit={setter(figure)} />
      )}
      {(wasSigned || figure.value === 0 || isNegative.value) && (
        <Toggle label="Below zero" value={isNegative.value} onChange={setter(isNegative)} />
      )}
    </ChangeForm>
  );
}
