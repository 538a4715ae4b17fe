import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaign, group, rules } from '../../app/session';
import { itemsOf } from '../../model/campaign';
import { isStores } from '../../model/groups';
import { type Creature, isAnimal, isOwnNumber, trackOn } from '../../model/party/creature';
import { figureOn } from '../../model/procedure/procedure';
import { type Id, ONE } from '../../model/values';
import { amount, capital, count, signed } from '../../model/words';
import { bonusesAsked, bonusLabel, figuresAsked } from '../../rules/sheets/asked';
import { inPurse, money } from '../../rules/sheets/purse';
import { boxesOf, tracksOf } from '../../rules/sheets/tracks';
import { usePaper } from '../print/paper';
import { bonusName } from './Bonuses';
import { showsPurse } from './Burden';

function Boxes({ name, value, boxes }: { name: string; value: number; boxes: number }): JSX.Element {
  return (
    <p class="paper-track">
      <b>
        {name} {value}
      </b>
      {Array.from({ length: boxes }, (_, box) => (
        <span key={box}>{box < value && '×'}</span>
      ))}
    </p>
  );
}

/** The last column is left empty, for a pencil. */
function Pack({ owner }: { owner: Id }): JSX.Element | null {
  const items = itemsOf(campaign.value, owner).filter(({ id }) => id !== `${owner}.purse`);
  if (items.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th style={{ width: '40%' }}>Item</th>
          <th style={{ width: '25%' }}>Amount</th>
          <th>Used</th>
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={item.id}>
            <td dir="auto">{item.name}</td>
            <td>
              {amount(item.amount)}
              {item.kind !== 'gear' && item.full > item.amount && ` of ${amount(item.full)}`} {item.unit}
            </td>
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function purseWords(owner: Id): string | false {
  const held = inPurse(campaign.value, owner);
  const isCounted = showsPurse(owner) && (isStores(owner) || campaign.value.creatures[owner]?.kind === 'character');
  return (isCounted || held !== 0) && money(campaign.value, held);
}

/** A bonus that nobody has entered is left for a pencil. */
const UNWRITTEN = '____';

function figuresOf(creature: Creature): (false | [name: string, value: string | number])[] {
  const purse = purseWords(creature.id);
  const bonus = (which: Creature['blank'][number]): string =>
    creature.blank.includes(which) ? UNWRITTEN : signed(creature[which]);
  const [now, { sheet }] = [campaign.value, rules.value];
  const animal = isAnimal(creature);
  const eats = creature.keep === 'supplies';
  return [
    !animal && !sheet.hasNoLevels && ['Level', creature.level],
    ...figuresAsked(now, creature.kind).map((one): [string, number] => [one.name, figureOn(creature, one)]),
    ...bonusesAsked(now, creature).map((one): [string, string] => [bonusLabel(now, one), bonus(one)]),
    ...(creature.bonuses ?? []).map((one): [string, string] => [bonusName(one), signed(one.bonus)]),
    eats && [animal ? 'Feed a day' : 'Food a day', `${amount(creature.food)} ${animal ? 'lb' : sheet.food}`],
    eats && ['Water a day', `${amount(creature.water)} gal`],
    eats && [`Days short of ${animal ? 'feed' : 'food'}`, creature.daysHungry],
    eats && ['Days short of water', creature.daysThirsty],
    purse !== false && ['Purse', purse],
  ];
}

function PaperSheet({ creature }: { creature: Creature }): JSX.Element {
  const condition = rules.value.sheet.condition(campaign.value, creature);
  return (
    <section class="paper-sheet">
      <h2 dir="auto">{creature.name}</h2>
      <dl class="paper-figures">
        {figuresOf(creature).map(
          (figure) =>
            figure && (
              <div key={figure[0]}>
                <dt>{figure[0]}</dt>
                <dd>{figure[1]}</dd>
              </div>
            ),
        )}
      </dl>
      {tracksOf(campaign.value, creature).map((track) =>
        isOwnNumber(track.id) ? (
          <p key={track.id} class="paper-track">
            <b>
              <bdi>{track.name}</bdi> {trackOn(creature, track.id)} of {track.maximum}
            </b>
          </p>
        ) : (
          <Boxes
            key={track.id}
            name={capital(track.name)}
            value={trackOn(creature, track.id)}
            boxes={boxesOf(track, creature)}
          />
        ),
      )}
      {condition && <p>{capital(condition)}.</p>}
      <Pack owner={creature.id} />
      {creature.projects.length > 0 && <h3>Projects</h3>}
      {creature.projects.map(({ id, name, daysLeft }) => (
        <p key={id}>
          <bdi>{name}</bdi>: {count(daysLeft / ONE, 'day')} left
        </p>
      ))}
      {creature.notes && <h3>Notes</h3>}
      <p class="written" dir="auto">
        {creature.notes}
      </p>
    </section>
  );
}

interface Props {
  creatures: readonly Creature[];
  /** Vehicles and the party's stores, which have items and no sheet. */
  holds?: readonly { id: Id; name: string }[];
}

/** Makes these sheets what the screen prints, and gives the way to print them now. */
export function usePaperSheets({ creatures, holds = [] }: Props): () => void {
  return usePaper(() => (
    <>
      <p class="faint">
        <bdi>{campaign.value.about.name}</bdi> · day {group.value.day}
      </p>
      {creatures.map((creature) => (
        <PaperSheet key={creature.id} creature={creature} />
      ))}
      {holds
        .filter(({ id }) => itemsOf(campaign.value, id).length > 0 || purseWords(id))
        .map(({ id, name }) => (
          <section key={id} class="paper-sheet">
            <h2 dir="auto">{name}</h2>
            {purseWords(id) && <p>Purse: {purseWords(id)}</p>}
            <Pack owner={id} />
          </section>
        ))}
    </>
  ));
}

export function PrintSheets({ creatures }: Props): JSX.Element {
  const print = usePaperSheets({ creatures });
  return (
    <button type="button" class="button" onClick={print}>
      <Printer size={18} /> {creatures.length === 1 ? 'Print the sheet' : 'Print the sheets'}
    </button>
  );
}
