import type { JSX } from 'preact';
import { link, route } from '../../app/route';
import { campaign, rules } from '../../app/session';
import { inOrder } from '../../model/campaign';
import type { Creature } from '../../model/creature';
import { waiting } from '../../rules/engine/dues';
import { hasTracks } from '../../rules/engine/tracks';
import { SetDay } from '../day/DaySheet';
import { Choice, Opener } from '../day/Step';
import { openAddCharacter, openSupplies } from '../day/sheets';
import { Link } from '../kit/Link';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { openSheet, visit } from '../kit/sheets';
import { AddAnimal } from '../party/AddAnimal';
import { CarrierLoad, Purse } from '../party/Burden';
import { CreatureSheet } from '../party/CreatureSheet';
import { Items } from '../party/Items';
import { PrintSheets } from '../party/PrintSheets';
import { Provisions, Tracks } from '../party/Tracks';
import { CallSave } from './CallSave';
import '../party/party.css';

function Heading({ creature }: { creature: Creature }): JSX.Element {
  return (
    <div class="section-top">
      <h2>
        <bdi>{creature.name}</bdi>{' '}
        {creature.status !== 'present' && <small>{creature.status === 'away' ? 'sitting out' : 'lost'}</small>}
      </h2>
      <Link to={link('sheet', creature.id)} class="button quiet" label={`${creature.name}'s full sheet`}>
        Full sheet
      </Link>
    </div>
  );
}

/** A player's home: everything that changes in play, a tap away. */
export function SheetScreen(): JSX.Element {
  const { creatures, seat } = campaign.value;
  const [id = ''] = route.value.rest;
  if (Object.hasOwn(creatures, id)) return <CreatureSheet id={id} />;
  const me = creatures[seat.character ?? ''];
  const others = inOrder(creatures).filter((creature) => creature !== me);
  const primary = (
    <Primary onClick={() => visit(link('day'))}>
      {waiting(campaign.value) ? 'Make the rolls that are due' : 'Follow the day'}
    </Primary>
  );
  return (
    <Screen primary={primary}>
      {me && (
        <>
          <Heading creature={me} />
          <Tracks creature={me} />
          <Provisions creature={me} />
          <CarrierLoad carrier={me} />
          <Purse owner={me.id} />
          <div class="buttons quick">
            <Choice command={{ type: 'fedByParty' }}>Fed by the party</Choice>
            <Opener open={() => openSheet('Save at DC…', <CallSave />)}>Save at DC…</Opener>
            <Opener open={() => openSheet('Set the day', <SetDay />)}>Set the day</Opener>
          </div>
          <Items title="Items" owner={me.id} />
        </>
      )}
      {others.map((creature) => (
        <section key={creature.id} class="stack">
          <Heading creature={creature} />
          {hasTracks(rules.value, creature) && <Tracks creature={creature} />}
          <Provisions creature={creature} />
        </section>
      ))}
      <div class="buttons">
        <Opener open={() => openSheet('Add an animal', <AddAnimal of={seat.character} />)}>Add an animal</Opener>
        <Opener open={openAddCharacter}>Add a follower</Opener>
        <Opener open={openSupplies}>Refill or restock…</Opener>
        <PrintSheets creatures={inOrder(creatures)} />
      </div>
    </Screen>
  );
}
