import { Eye, QrCode, ScanLine, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { turnToTable } from '../../app/campaigns';
import { link } from '../../app/route';
import { campaign, isPlayer, opened } from '../../app/session';
import { inOrder } from '../../model/campaign';
import type { Table } from '../../model/exchange/view';
import { capital, count, names } from '../../model/words';
import { changeCharacter, leaveTable } from '../../rules/exchange/playerSide';
import { levelWords } from '../../rules/sheets/asked';
import { actBy, undoable } from '../kit/act';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen } from '../kit/Screen';
import { openSheet } from '../kit/sheets';
import { playable, unsent } from './heard';
import { LastScan } from './LastScan';
import { openInvite, openScanSheet, openScanTable, openSheetCode, openTableCode } from './sheets';

function GmTable(): JSX.Element {
  const { phones, creatures } = campaign.value;
  const linked = inOrder(creatures).filter(({ id }) => Object.values(phones).some(({ character }) => character === id));
  const turn = (): Promise<void> => turnToTable(opened.value?.key ?? '', true);
  return (
    <Screen
      title="Players' phones"
      back={link('party')}
      primary={<Primary onClick={openTableCode}>Show the table code</Primary>}
    >
      <p>
        Players scan the table code to get their sheet, the party and the journal. It holds none of your secrets, and
        needs no network.
      </p>
      <div class="list">
        <Row
          icon={<UserPlus />}
          title="Invite the players"
          hint="Before the game: each must open the app once, online"
          onClick={openInvite}
        />
        <Row
          icon={<ScanLine />}
          title="Scan sheet codes"
          hint="One phone after another, then one review"
          onClick={openScanSheet}
        />
        <Row icon={<Eye />} title="Player view" hint="For turning this phone to the table" onClick={turn} />
      </div>
      <small>
        Show the table code as you sit down. Before you part, scan the sheet code of each player who changed something.
        {linked.length > 0 && ` You have taken sheet codes for ${names(linked)}.`}
      </small>
    </Screen>
  );
}

async function leave(): Promise<void> {
  if (await actBy(leaveTable)) undoable('You have left the table. Your sheet and your journal stay.');
}

function OtherCharacter({ table }: { table: Table }): JSX.Element {
  const { player, creatures } = campaign.value;
  const pick = async (id: string): Promise<void> => {
    if (await actBy((draft) => changeCharacter(draft, id))) openSheetCode();
  };
  return (
    <>
      <div class="list">
        {playable(table.creatures)
          .filter(({ id }) => id !== player.character)
          .map(({ id, name, level }) => (
            <Row key={id} title={name} hint={levelWords(campaign.value, { level })} onClick={() => pick(id)} />
          ))}
      </div>
      <small>
        The GM then scans your sheet code to agree. Your journal stays. What you changed on{' '}
        <bdi>{creatures[player.character ?? '']?.name}</bdi>'s sheet and have not shown the GM is dropped.
      </small>
    </>
  );
}

function PlayerTable(): JSX.Element {
  const { player } = campaign.value;
  const [{ table }, pending] = [player, unsent(campaign.value)];
  return (
    <Screen
      title={player.table?.campaign.name ?? 'The table'}
      primary={<Primary onClick={() => openScanTable(true)}>Scan the table code</Primary>}
    >
      <div class="list">
        <Row
          icon={<QrCode />}
          title="Show my sheet code"
          hint={
            !player.sharing
              ? 'Brings your character to a GM who uses Wayworn'
              : pending.length > 0
                ? `${count(pending.length, 'change')} that the GM may not have yet`
                : 'You have nothing new to send'
          }
          onClick={openSheetCode}
        />
      </div>
      {pending.length > 0 && (
        <details>
          <summary>What you changed</summary>
          <ul class="faint">
            {[...new Set(pending)].map((label) => (
              <li key={label}>{capital(label)}</li>
            ))}
          </ul>
        </details>
      )}
      {table ? (
        <>
          <LastScan table={table} />
          <div class="buttons">
            <button
              type="button"
              class="button quiet"
              onClick={() => openSheet('Your character', <OtherCharacter table={table} />)}
            >
              Change character
            </button>
            <button type="button" class="button quiet" onClick={leave}>
              Leave this table
            </button>
          </div>
        </>
      ) : (
        <p class="empty">
          If your GM uses Wayworn, scan their table code to see the party and the journal. If they use paper, you need
          nothing here.
        </p>
      )}
    </Screen>
  );
}

export function TableScreen(): JSX.Element {
  return isPlayer.value ? <PlayerTable /> : <GmTable />;
}
