import { Eye, QrCode, ScanLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { turnToTable } from '../../app/campaigns';
import { link } from '../../app/route';
import { campaign, isPlayer, opened } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { capital, count, names } from '../../model/words';
import { leaveTable } from '../../rules/exchange/playerSide';
import { actBy, undoable } from '../kit/act';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { KnownParty } from './KnownParty';
import { openScanSheet, openScanTable, openSheetCode, openTableCode } from './sheets';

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

function PlayerTable(): JSX.Element {
  const { player, deeds } = campaign.value;
  const pending = [...player.unread, ...inOrder(deeds).map(({ label = '' }) => label)];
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
                : 'The GM has everything'
          }
          onClick={openSheetCode}
        />
      </div>
      {pending.length > 0 && (
        <details>
          <summary>Pending until a table code shows them settled</summary>
          <ul class="faint">
            {[...new Set(pending)].map((label) => (
              <li key={label}>{capital(label)}</li>
            ))}
          </ul>
        </details>
      )}
      {player.table ? (
        <Section title="At the last scan">
          <KnownParty table={player.table} />
          <button type="button" class="button quiet" onClick={leave}>
            Leave this table
          </button>
        </Section>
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
