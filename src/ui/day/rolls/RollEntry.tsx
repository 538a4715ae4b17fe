import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { campaign } from '../../../app/session';
import { preference } from '../../../device/preferences';
import { BONUSES } from '../../../model/party/creature';
import { creatureOf } from '../../../model/party/due';
import { BonusSchema, whole } from '../../../model/values';
import { signed } from '../../../model/words';
import type { Answer, Natural } from '../../../rules/engine/commands';
import { naturalsThatMatter, TotalSchema } from '../../../rules/rolls/rolls';
import { act, edit } from '../../kit/act';
import { ignoringDoubleTap, settling } from '../../kit/doubleTap';
import { Form, NumberField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { setter } from '../../kit/setter';
import type { Owed } from './owedRolls';

const MOST_KEYS = 20;
const TOTALS_WITHOUT_BONUS = 25;
const FINDS = [1, 2, 3, 4];

/** Whether this table calls out totals or faces. */
const called = preference<'total' | 'face'>('called', 'total');

interface Props extends Owed {
  /** If the last roll was typed, the field keeps the focus for the next. */
  typing: { current: boolean };
  onDoubt: (total: number, naturals: Natural[]) => void;
}

function numbersFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** Enters the bonus that the sheet lacks, so that it is not asked for again. */
function MissingBonus({ due, ask }: Owed): JSX.Element | null {
  const [id, bonus] = [ask.roller ?? creatureOf(due), BONUSES.find((one) => one === ask.skill)];
  return id && bonus ? (
    <details>
      <summary>Put the bonus on the sheet</summary>
      <NumberField
        label="Bonus"
        value={null}
        schema={BonusSchema}
        onCommit={(to) => edit({ type: 'editCreature', id, set: { [bonus]: to } })}
      />
    </details>
  ) : null;
}

const WORST_BONUS = -5;

export function RollEntry({ due, ask, typing, onDoubt }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (typing.current) box.current?.querySelector('input')?.focus();
  }, []);
  const typed = useSignal<number | null>(null);
  const asking = useSignal<{ total: number; natural: Natural } | null>(null);
  const byTotal = ask.skill !== undefined && (ask.blank || called.value === 'total');
  const own = ask.bonus - (ask.unknown ?? 0);
  const give = (answer: Answer): unknown => {
    typing.current =
      (answer.by === 'table' || answer.by === 'total') && document.activeElement instanceof HTMLInputElement;
    return ignoringDoubleTap(() => act({ type: 'answer', due: due.id, answer }));
  };
  const enter = (number: number): unknown => {
    if (!byTotal) return give({ by: 'table', face: number });
    const naturals = naturalsThatMatter(campaign.value, due, ask, number);
    // With the bonus known, only the lowest and highest totals look like natural rolls.
    const natural = naturals.find((face) => (face === 1 ? number - own <= 1 : number - own >= 20));
    if (!ask.blank && natural) return setter(asking)({ total: number, natural });
    const possible = naturals.filter((face) => number >= face + WORST_BONUS);
    if (ask.blank && possible.length > 0) onDoubt(number, possible);
    return give({ by: 'total', total: number });
  };
  const key = (words: string | number, run: () => unknown, look = 'button'): JSX.Element => (
    <button key={words} type="button" class={look} aria-disabled={settling} onClick={run}>
      {words}
    </button>
  );
  if (asking.value) {
    const { total, natural } = asking.value;
    return (
      <>
        <p class="lead" tabIndex={-1} data-anchor>
          A total of {total}. Was the die a natural {natural}? It changes the result.
        </p>
        <div class="buttons">
          {key('Another total', () => setter(asking)(null))}
          {key('No', () => give({ by: 'total', total }))}
          <Primary inSheet onClick={() => give({ by: 'total', total, natural })}>
            Natural {natural}
          </Primary>
        </div>
      </>
    );
  }
  const kept = { none: 'The number', advantage: 'The higher number', disadvantage: 'The lower number' }[ask.edge];
  const { dice = 1 } = ask;
  const faces = dice * ask.die - dice + 1;
  const keys = byTotal
    ? ask.blank
      ? numbersFrom(1, TOTALS_WITHOUT_BONUS)
      : numbersFrom(own + dice, Math.min(faces, MOST_KEYS))
    : numbersFrom(dice, faces <= MOST_KEYS ? faces : 0);
  return (
    <>
      <div class="with-button entering">
        <p class="row-text" tabIndex={-1} data-anchor>
          {byTotal ? (
            <span>
              <b>The total{ask.edge !== 'none' && `, with ${ask.edge}`}</b>
              {ask.blank ? ': no bonus is entered' : `, counting ${signed(own)}`}
              {Boolean(ask.unknown) && `. The app adds ${signed(ask.unknown ?? 0)} for the conditions`}
            </span>
          ) : (
            <span>
              <b>
                {kept} on {ask.edge === 'none' ? 'the' : 'two'} {ask.dice}d{ask.die}
              </b>
              {ask.bonus !== 0 && `: the app adds ${signed(ask.bonus)}`}
            </span>
          )}
        </p>
        {ask.skill &&
          !ask.blank &&
          key(
            byTotal ? 'Enter the die' : 'Enter the total',
            () => setter(called)(byTotal ? 'face' : 'total'),
            'button quiet',
          )}
      </div>
      {keys.length > 0 && <div class="pad">{keys.map((number) => key(number, () => enter(number), 'key'))}</div>}
      <Form about={due.id} onSubmit={() => enter(typed.value ?? 0)}>
        <div ref={box} class="typed-face">
          <NumberField
            bare
            label={byTotal ? 'Total' : `Number on the ${ask.dice ?? ''}d${ask.die}`}
            placeholder="Or type it"
            step={0}
            value={typed.value}
            schema={byTotal ? TotalSchema : whole(`The number on ${ask.dice ?? 'a '}d${ask.die}`, dice, dice * ask.die)}
            onCommit={setter(typed)}
          />
          <button type="submit" class="button">
            Enter
          </button>
          {!ask.blank && key('App rolls', () => give({ by: 'app' }))}
        </div>
      </Form>
      <div class="buttons outcomes">
        {ask.outcomes.map(([outcome, words]) =>
          ask.yields && outcome === 'success'
            ? FINDS.map((found) => key(`Finds ${found}`, () => give({ by: 'outcome', outcome, found })))
            : key(words, () => give({ by: 'outcome', outcome })),
        )}
        {key('No roll', () => give({ by: 'waived' }))}
      </div>
      {ask.blank && <MissingBonus due={due} ask={ask} />}
    </>
  );
}
