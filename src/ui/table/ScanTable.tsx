import type { JSX } from 'preact';
import { campaignAt, isNewGm, joinTable, scanTable } from '../../app/exchange';
import { campaign, openCampaign, opened } from '../../app/session';
import { readCode } from '../../formats/codes';
import type { TableCode } from '../../model/exchange/codes';
import { leftOutOf } from '../../model/exchange/leftOut';
import { Receive } from '../exchange/Receive';
import { undoable } from '../kit/act';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { closeSheet, openSheet, visit } from '../kit/sheets';
import { toast } from '../kit/toast';
import { playable, tableTime, unsent } from './heard';

/** Shows this phone's own code in return. */
type Answer = () => void;

function scannedWords(code: TableCode): string {
  return `Scanned: ${tableTime(code.view.table)}. ${leftOutOf(code)}`.trim();
}

async function take(code: TableCode, answer: Answer): Promise<string | null> {
  const refusal = await scanTable(code);
  if (refusal) return refusal.objections[0].reason;
  visit(`#/c/${opened.value?.key}/sheet`);
  if (unsent(campaign.value).length > 0) answer();
  undoable(scannedWords(code));
  return null;
}

async function takeOrSay(code: TableCode, answer: Answer): Promise<void> {
  const fault = await take(code, answer);
  if (fault) toast(fault);
}

function PickCharacter({ code, own, answer }: { code: TableCode; answer: Answer; own?: string }): JSX.Element {
  const { creatures, campaign: about } = code.view.table;
  const party = playable(creatures);
  const join = (id: string): unknown =>
    ignoringDoubleTap(
      () =>
        joinTable(code, id).then(
          (key) => {
            visit(`#/c/${key}/sheet`);
            if (code.brief) toast(scannedWords(code));
          },
          (error: Error) => toast(`Not saved: ${error.message}`),
        ),
      true,
    );
  return (
    <>
      <p>
        <bdi>{about.name}</bdi>: {party.length > 0 ? 'which character is yours?' : 'there are no characters yet.'}
      </p>
      <div class="list">
        {own && (
          <Row
            title={`Bring ${own}`}
            hint="The GM then scans your sheet code"
            onClick={() => takeOrSay(code, answer)}
          />
        )}
        {party.map(({ id, name, level }) => (
          <Row
            key={id}
            title={name}
            hint={code.view.table.settings.procedure?.levels !== false && `Level ${level}`}
            onClick={() => join(id)}
          />
        ))}
      </div>
      <small>
        {own
          ? `If you pick one of theirs, ${own}'s sheet stays on this phone beside it.`
          : 'Not listed? Start a sheet of your own, and show its code to the GM.'}
      </small>
    </>
  );
}

function ConfirmGm({ code, answer }: { code: TableCode; answer: Answer }): JSX.Element {
  return (
    <>
      <p class="lead">
        This code comes from another phone than your GM used before, or from a restored backup. It is at day{' '}
        {code.view.table.party.day}.
      </p>
      <div class="pair">
        <button type="button" class="button" onClick={closeSheet}>
          Not now
        </button>
        <Primary inSheet onClick={() => takeOrSay(code, answer)}>
          Use this code
        </Primary>
      </div>
    </>
  );
}

/** Takes a table code into the open campaign if it is `mine`, and otherwise into the one that it belongs to, or a new one. */
export async function receiveTable(payload: unknown, mine: boolean, answer: Answer): Promise<string | null> {
  const code = readCode(payload, 'table');
  if (typeof code === 'string') return code;
  const { table } = code.view;
  const known = mine ? null : await campaignAt(table.campaign.id, 'player');
  if (!mine && !(known && (await openCampaign(known)))) {
    openSheet('Your character', <PickCharacter code={code} answer={answer} />);
    return null;
  }
  const { player, creatures, about } = campaign.value;
  if (!player.table && !table.creatures.some(({ id }) => id === player.character)) {
    const own = about.ruleset === table.campaign.ruleset ? creatures[player.character ?? '']?.name : undefined;
    openSheet('Your character', <PickCharacter code={code} answer={answer} own={own} />);
  } else if (about.id === table.campaign.id && (await isNewGm(code))) {
    openSheet("Another GM's phone", <ConfirmGm code={code} answer={answer} />);
  } else {
    return take(code, answer);
  }
  return null;
}

export function ScanTable({ mine, answer }: { mine: boolean; answer: Answer }): JSX.Element {
  return <Receive onCode={(payload) => receiveTable(payload, mine, answer)} />;
}
