import type { JSX } from 'preact';
import { link, route } from '../../app/route';
import { campaign, isPlayer } from '../../app/session';
import { isWide } from '../../device/screen';
import { inOrder } from '../../model/campaign';
import { type Creature, isAnimal, isCharacter, type Vehicle } from '../../model/party/creature';
import { capital, names } from '../../model/words';
import { levelWords } from '../../rules/sheets/asked';
import { partyLoad } from '../../rules/travel/load';
import { seatOf, unpulled } from '../../rules/travel/seats';
import { openAddCharacter, openSeats } from '../day/sheets';
import { Add } from '../kit/Add';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { openSheet } from '../kit/sheets';
import { SheetScreen } from '../player/SheetScreen';
import { LoadBar, loadWords, Purse, showsPurse } from './Burden';
import { Condition } from './Condition';
import { CreatureSheet } from './CreatureSheet';
import { DaysLeft } from './DaysLeft';
import { Items, listedItems } from './Items';
import { LeftBehindList } from './LeftBehindList';
import { openAddAnimal, openAddVehicle, PartyMore } from './PartyMore';
import { usePaperSheets } from './PrintSheets';
import { VehicleSheet } from './Vehicles';
import './party.css';
import { belongs, leftWith, storesOf } from '../../model/groups';
import type { Group } from '../../model/party/party';
import { isDead } from '../../rules/sheets/members';
import { tracksOf } from '../../rules/sheets/tracks';
import { whereIs } from '../../rules/travel/regroup';
import { GroupChips } from '../groups/GroupChips';
import { openGroups } from '../groups/sheets';
import { openMoney } from '../money/sheets';

function leftAt(left: Group): string {
  const where = whereIs(campaign.value, left);
  return where ? `Left at ${where}` : 'Left behind';
}

function vehicleHint(vehicle: Vehicle): string | false {
  const left = leftWith(campaign.value, vehicle.id);
  return vehicle.lost
    ? 'Lost'
    : left
      ? leftAt(left)
      : unpulled(campaign.value).includes(vehicle) && 'No animal pulls it';
}

function whereabouts(creature: Creature): string {
  if (isDead(campaign.value, creature)) return 'Dead';
  const left = leftWith(campaign.value, creature.id);
  if (left) return leftAt(left);
  if (creature.status !== 'present') return creature.status === 'away' ? 'Sitting out' : 'Lost';
  const seat = seatOf(campaign.value, creature);
  if (isCharacter(creature)) {
    const how = seat ? `${'level' in seat ? 'on' : 'in'} ${seat.name}` : 'on foot';
    return capital([levelWords(campaign.value, creature), how].filter(Boolean).join(' · '));
  }
  const riders = inOrder(campaign.value.creatures).filter(
    (rider) => rider.status === 'present' && seatOf(campaign.value, rider) === creature,
  );
  if (riders.length > 0) return `Carrying ${names(riders)}`;
  return seat ? `${seat.kind === 'wagon' ? 'Pulling' : 'Aboard'} ${seat.name}` : 'Led';
}

function Roster({ creatures }: { creatures: Creature[] }): JSX.Element | null {
  if (creatures.length === 0) return null;
  return (
    <div class="list">
      {creatures.map((creature) => (
        <Row
          key={creature.id}
          to={link('party', creature.id)}
          title={<bdi>{creature.name}</bdi>}
          hint={[whereabouts(creature), loadWords(creature)].filter(Boolean).join(' · ')}
          value={tracksOf(campaign.value, creature).length > 0 && <Condition creature={creature} />}
        />
      ))}
    </div>
  );
}

export function PartyScreen(): JSX.Element {
  const { creatures, vehicles } = campaign.value;
  const id = route.value.rest[0] ?? '';
  if (Object.hasOwn(creatures, id)) return <CreatureSheet id={id} />;
  if (Object.hasOwn(vehicles, id)) return <VehicleSheet id={id} />;
  return isPlayer.value ? <SheetScreen /> : <Party />;
}

function Party(): JSX.Element {
  const now = campaign.value;
  // Other groups are a chip away. Those left behind have no chip, so they are listed here.
  const isListed = (one: Creature | Vehicle): boolean => belongs(now, one) || Boolean(leftWith(now, one.id));
  const everyone = inOrder(now.creatures).filter(isListed);
  const animals = everyone.filter(isAnimal);
  const along = inOrder(now.vehicles).filter(isListed);
  const stores = storesOf(now);
  const print = usePaperSheets({
    creatures: everyone.filter(({ status }) => status !== 'lost'),
    holds: [...along.filter(({ lost }) => !lost), { id: stores, name: 'Party stores' }],
  });
  const more = <PartyMore print={everyone.length > 0 ? print : null} />;
  const seats = (
    <button type="button" class="button quiet" onClick={openSeats}>
      Who rides what
    </button>
  );
  return (
    <Screen
      primary={
        <>
          {!isWide.value && (
            <button type="button" class="button more" onClick={() => openSheet('The party', more)}>
              More…
            </button>
          )}
          <Primary onClick={openAddCharacter}>Add a character</Primary>
        </>
      }
    >
      <GroupChips more={openGroups} />
      {everyone.length > 0 && <DaysLeft />}
      {now.settings.load && <LoadBar name="In all" {...partyLoad(now)} />}
      <div class="two-up">
        <div class="stack">
          <Section level={2} title="Characters" aside={animals.length + along.length > 0 && seats}>
            {!everyone.some(isCharacter) && <p class="empty">Nobody yet. Add the first character below.</p>}
            <Roster creatures={everyone.filter(isCharacter)} />
          </Section>
          {isWide.value && more}
        </div>
        <div class="stack">
          {animals.length > 0 && (
            <Section level={2} title="Animals" aside={<Add what="an animal" onClick={openAddAnimal} />}>
              <Roster creatures={animals} />
            </Section>
          )}
          {along.length > 0 && (
            <Section level={2} title="Vehicles" aside={<Add what="a vehicle" onClick={openAddVehicle} />}>
              <div class="list">
                {along.map((vehicle) => (
                  <Row
                    key={vehicle.id}
                    to={link('party', vehicle.id)}
                    title={vehicle.name}
                    hint={[vehicleHint(vehicle), loadWords(vehicle)].filter(Boolean).join(' · ')}
                  />
                ))}
              </div>
            </Section>
          )}
          {listedItems(stores).length > 0 && <Items title="Party stores" level={2} owner={stores} />}
          {showsPurse(stores) && (
            <Section
              level={2}
              title="Money"
              aside={
                <button type="button" class="button quiet" onClick={() => openMoney('pay')}>
                  Pay or share…
                </button>
              }
            >
              <Purse owner={stores} label="The party's purse" />
            </Section>
          )}
          <LeftBehindList />
        </div>
      </div>
    </Screen>
  );
}
