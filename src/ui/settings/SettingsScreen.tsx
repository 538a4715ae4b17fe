import {
  CalendarDays,
  CloudSun,
  Coins,
  Dices,
  Footprints,
  Moon,
  Mountain,
  PawPrint,
  Ruler,
  ScrollText,
  Tent,
  Timer,
} from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import { link, route } from '../../app/route';
import { campaign, group, isPlayer, rules } from '../../app/session';
import { theme } from '../../device/theme';
import { awakeRefused, LONGER_TIMEOUT, stayAwake } from '../../device/wakeLock';
import { NameSchema } from '../../model/values';
import { capital, count, listed } from '../../model/words';
import { longDate } from '../../model/world/calendar';
import { weatherTable } from '../../rules/day/weather';
import { hasOwnNumbers } from '../../rules/world/ownNumbers';
import { edit } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { CalendarPage } from './CalendarPage';
import { CheckRow } from './CheckRow';
import { hasSetting } from './controls';
import { EncounterRolls, encounterRollWords } from './EncounterRolls';
import { EncounterTables } from './EncounterTables';
import { Activities, Dice, Rest, Travel } from './HouseRules';
import { LoadPage } from './LoadPage';
import { NumbersPage } from './NumbersPage';
import { Preparations } from './Preparations';
import { Terrains } from './Terrains';
import { WeatherTables } from './WeatherTables';
import '../print/print.css';
import './settings.css';
import { rulesetName } from '../../rules/play/rulesetList';

/** A page of tables shows one of them when it is given an id. */
const PAGES = new Map<string, FunctionComponent<{ id?: string }>>([
  ['dice', Dice],
  ['travel', Travel],
  ['rest', Rest],
  ['activities', Activities],
  ['encounter-rolls', EncounterRolls],
  ['terrains', Terrains],
  ['calendar', CalendarPage],
  ['numbers', NumbersPage],
  ['load', LoadPage],
  ['weather', WeatherTables],
  ['encounter-tables', EncounterTables],
  ['preparations', Preparations],
]);

const THEMES = [
  ['auto', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

function StayAwake(): JSX.Element {
  if (!navigator.wakeLock) {
    return (
      <small>
        {isSecureContext ? 'This browser cannot keep the screen on.' : 'The screen can be kept on only over HTTPS.'}{' '}
        {LONGER_TIMEOUT}
      </small>
    );
  }
  return (
    <Toggle
      label="Keep the screen on"
      hint={
        awakeRefused.value && stayAwake.value === 'on'
          ? `This phone refuses: a battery saver can, and so does an installed app before iOS 18.4. ${LONGER_TIMEOUT}`
          : 'While a campaign is open on this phone.'
      }
      value={stayAwake.value === 'on'}
      onChange={(on) => {
        stayAwake.value = on ? 'on' : 'off';
      }}
    />
  );
}

function Contents(): JSX.Element {
  const { about, settings, terrains, encounterTables, preparations } = campaign.value;
  const to = (page: string): string => link('settings', page);
  const many = (records: object, one: string): string => count(Object.keys(records).length, one);
  return (
    <Screen title="Settings" back={link('')}>
      <div class="two-up">
        <div class="stack">
          <TextField
            label="Campaign name"
            value={about.name}
            schema={NameSchema}
            onCommit={(name) => edit({ type: 'rename', name })}
          />
          <Section
            title="House rules"
            aside={<small>{settings.procedure?.name ?? `${rulesetName(about.ruleset)} rules`}</small>}
          >
            <div class="list">
              <Row
                to={to('dice')}
                icon={<Dices />}
                title="Dice"
                hint={settings.playerDice === 'ask' ? "Asks for the players' rolls" : 'The app rolls for the players'}
              />
              <Row to={to('travel')} icon={<Footprints />} title="Travel" hint={rules.value.settings.travelSummary} />
              {(hasSetting('fullRest') || hasSetting('supplyCheckDc')) && (
                <Row to={to('rest')} icon={<Moon />} title="Rest and supplies" hint="Long Rests and Supply Checks" />
              )}
              {hasSetting('takes') && (
                <Row to={to('activities')} icon={<Timer />} title="Free Hours" hint="How long each activity takes" />
              )}
              {!campaign.value.player.table && (
                <>
                  <Row
                    to={to('numbers')}
                    icon={<Ruler />}
                    title="Your own numbers"
                    hint={hasOwnNumbers(campaign.value) ? 'In use' : 'Hex size, times, paces and checks'}
                  />
                  <Row
                    to={to('load')}
                    icon={<Coins />}
                    title="Load and purse"
                    hint={capital(
                      listed([settings.load && 'load', settings.purse && 'purse'].filter((one) => one !== false)) ||
                        'weight and money are not counted',
                    )}
                  />
                </>
              )}
              {!isPlayer.value && (
                <Row
                  to={to('encounter-rolls')}
                  icon={<PawPrint />}
                  title="Encounter Rolls"
                  hint={encounterRollWords(settings)}
                />
              )}
            </div>
          </Section>
        </div>
        <div class="stack">
          {!isPlayer.value && (
            <Section title="The world">
              <div class="list">
                <Row
                  to={to('calendar')}
                  icon={<CalendarDays />}
                  title="Calendar"
                  hint={settings.calendar ? longDate(settings.calendar, group.value.day) : 'Days are only numbered'}
                />
                <Row
                  to={to('terrains')}
                  icon={<Mountain />}
                  title="Terrains"
                  hint={`${many(terrains, 'kind')}, water and grazing`}
                />
                <Row
                  to={to('weather')}
                  icon={<CloudSun />}
                  title="Weather tables"
                  hint={weatherTable(campaign.value)?.name ?? 'None'}
                />
                <Row
                  to={to('encounter-tables')}
                  icon={<ScrollText />}
                  title="Encounter tables"
                  hint={many(encounterTables, 'table')}
                />
                <Row
                  to={to('preparations')}
                  icon={<Tent />}
                  title="Camp preparations"
                  hint={many(preparations, 'preparation')}
                />
              </div>
            </Section>
          )}
          <Section title="This phone">
            <Chips
              label="Theme"
              bare
              hint="For every campaign on this phone."
              options={THEMES}
              value={theme.value}
              onPick={(picked) => {
                theme.value = picked;
              }}
            />
            <StayAwake />
            <div class="list">
              <CheckRow />
            </div>
          </Section>
        </div>
      </div>
    </Screen>
  );
}

export function SettingsScreen(): JSX.Element {
  const [page = '', id] = route.value.rest;
  const Page = PAGES.get(page);
  return Page ? <Page id={id} /> : <Contents />;
}
