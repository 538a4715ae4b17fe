import { ChevronRight, PenLine } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { link, route } from '../../app/route';
import { campaign, group, opened, rules } from '../../app/session';
import { inOrder } from '../../model/campaign';
import type { Creature } from '../../model/party/creature';
import { isBlank, NEEDS } from '../../model/party/creature';
import { capital, listed, signed } from '../../model/words';
import { sheetStep } from '../../rules/day/sheetStep';
import { waiting } from '../../rules/engine/dues';
import { mildDays, ownDaysLeft, shortOf, supplyFor } from '../../rules/sheets/stock';
import { Announcer } from '../day/Announcer';
import { Question } from '../day/Question';
import { Opener } from '../day/Step';
import { openRoll } from '../day/sheets';
import { Lines } from '../journal/Lines';
import { openNote } from '../journal/NoteSheet';
import { play } from '../kit/act';
import { Link } from '../kit/Link';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { openSheet } from '../kit/sheets';
import { CarrierLoad, loadWords, Purse } from '../party/Burden';
import { Condition } from '../party/Condition';
import { CreatureSheet } from '../party/CreatureSheet';
import { Items } from '../party/Items';
import { Shortages, Tracks } from '../party/Tracks';
import { Header } from '../shell/Header';
import { SkyHeader } from '../sky/SkyHeader';
import { openScanTable, openSheetCode } from '../table/sheets';
import { TimePills } from '../time/TimePills';
import { CallSave } from './CallSave';
import { MoreSheet } from './MoreSheet';
import { Travelled, takeRest } from './Travelled';
import './player.css';
import { BONUSES } from '../../model/party/creature';
import { isUnderWay } from '../../rules/engine/phases';
import { levelWords } from '../../rules/sheets/asked';
import { tracksOf } from '../../rules/sheets/tracks';
import { openMoney } from '../money/sheets';
import { BonusRolls } from '../party/Bonuses';
import { FillIn } from './FillIn';
import { playToRoll } from './Travelled';

function Title({ me }: { me: Creature }): JSX.Element {
  const save = isBlank(me, 'save') ? '' : `${rules.value.sheet.save} ${signed(me.save)}`;
  const facts = [levelWords(campaign.value, me), save, me.status !== 'present' && 'sitting out']
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      <Link to={link('sheet', me.id)} class="heading own-name" label={`${me.name}'s full sheet. ${facts}`}>
        <b dir="auto">{me.name}</b> <small>{facts || 'Full sheet'} ›</small>
      </Link>
      <button type="button" class="icon" aria-label="Write a note" onClick={() => openNote(group.value.day)}>
        <PenLine size={21} />
      </button>
    </>
  );
}

/** A mount or a follower, in one line. */
function Companion({ creature }: { creature: Creature }): JSX.Element {
  const now = campaign.value;
  const needs = NEEDS.flatMap((need) => {
    const days = ownDaysLeft(now, creature, need);
    const supply = supplyFor(creature, need);
    return shortOf(now, creature, need) > 0 ? `short of ${supply}` : days ? `${supply} ${mildDays(now, days)}` : [];
  });
  const facts = [
    { present: '', away: 'not with the party', lost: 'lost' }[creature.status],
    ...needs,
    loadWords(creature),
  ];
  return (
    <Link to={link('sheet', creature.id)} class="row">
      <span class="row-text">
        <bdi class="row-title">{creature.name}</bdi> <small>{capital(facts.filter(Boolean).join(' · '))}</small>
      </span>
      {tracksOf(campaign.value, creature).length > 0 && <Condition creature={creature} />}
      <ChevronRight size={18} class="faint" />
    </Link>
  );
}

/** The values that stay the player's own until the GM has settled them. */
function Pending(): JSX.Element | null {
  const { player, creatures, items } = campaign.value;
  const fields = player.pending.flatMap((place) => {
    const [id = '', field = ''] = place.split('/');
    const creature = creatures[id];
    const name =
      items[field]?.name ?? (creature && tracksOf(campaign.value, creature).find((track) => track.id === field)?.name);
    return name && creature ? (id === player.character ? name : `${creature.name}'s ${name}`) : [];
  });
  return fields.length === 0 ? null : (
    <button type="button" class="pending" onClick={openSheetCode}>
      <span class="tag">Pending</span> {capital(listed(fields))}: your value, until the GM scans your sheet.
    </button>
  );
}

/** What today's last roll, meal, rest or payment came to. It stays through an edit, so nothing moves under a finger. */
function Latest(): JSX.Element | null {
  const lines = (opened.value?.today ?? []).filter(
    ({ told, topic }) => told === undefined && ['harm', 'rest', 'roll', 'supplies'].includes(topic),
  );
  const last = lines.filter(({ n }) => n === lines.at(-1)?.n);
  return last.length > 0 ? <Lines lines={last.slice(-3)} /> : null;
}

/** What is done on most days. */
function Daily({ me }: { me: Creature }): JSX.Element {
  const now = campaign.value;
  const underWay = isUnderWay(now) && !waiting(now);
  const [usual] = rules.value.day.activities ?? [];
  return (
    <div class="buttons quick">
      {underWay && <Opener open={() => openSheet('Travel', <Travelled />)}>Travel…</Opener>}
      {underWay && usual && (
        <Opener open={() => playToRoll({ type: 'activity', activity: usual.id, who: [me.id] })}>{usual.name}</Opener>
      )}
      {rules.value.saves.madeBy.length > 0 && (
        <Opener open={() => openSheet('Save at DC…', <CallSave />)}>Save at DC…</Opener>
      )}
      <Opener open={() => openMoney('buy')}>Money…</Opener>
      {now.player.table && <Opener open={() => openScanTable(true)}>Scan</Opener>}
      <Opener open={() => openSheet('More', <MoreSheet />)}>More…</Opener>
    </div>
  );
}

function OwnSheet({ me }: { me: Creature }): JSX.Element {
  const now = campaign.value;
  const { label, command, asks } = sheetStep(now);
  const run = (): void => (asks ? openRoll('Roll', asks) : (command.type === 'rest' ? takeRest : play)(command));
  const others = inOrder(now.creatures).filter((creature) => creature !== me);
  const isNew = group.value.day === 1 && others.length === 0 && BONUSES.every((bonus) => isBlank(me, bonus));
  return (
    <Screen primary={<Primary onClick={run}>{label}</Primary>}>
      <h2 class="unseen" tabIndex={-1} data-anchor>
        Your sheet
      </h2>
      {waiting(now) && <Question />}
      <Pending />
      <div class="own-sheet stack tight">
        {isNew && <Opener open={() => openSheet(me.name, <FillIn me={me} />)}>Fill in your sheet…</Opener>}
        <TimePills />
        <Tracks creature={me} />
        <Shortages creature={me} />
        <Daily me={me} />
        <Latest />
        {others.length > 0 && (
          <div class="list">
            {others.map((creature) => (
              <Companion key={creature.id} creature={creature} />
            ))}
          </div>
        )}
        <BonusRolls creature={me} />
        <Items title="Pack" owner={me.id} />
        <Purse owner={me.id} />
        <CarrierLoad carrier={me} />
      </div>
    </Screen>
  );
}

/** A player's home: everything that changes in play, and one button that follows the day. */
export function SheetScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  const { creatures, player } = campaign.value;
  const [id = ''] = route.value.rest;
  const me = creatures[player.character ?? ''];
  if (!me || Object.hasOwn(creatures, id)) {
    return (
      <>
        <Header />
        {children}
        {Object.hasOwn(creatures, id) ? (
          <CreatureSheet id={id} />
        ) : (
          <Screen title="Sheet">
            <p class="empty">This campaign has no sheet of your own.</p>
          </Screen>
        )}
      </>
    );
  }
  return (
    <>
      <SkyHeader>
        <Title me={me} />
      </SkyHeader>
      {children}
      <OwnSheet me={me} />
      <Announcer />
    </>
  );
}
