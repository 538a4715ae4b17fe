import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { gmCampaigns } from '../../app/destination';
import { campaignAt } from '../../app/exchange';
import { go, link } from '../../app/route';
import { openCampaign } from '../../app/session';
import { readCode } from '../../formats/codes';
import { codeFromText, unpackCode } from '../../formats/envelope';
import { ReadError } from '../../formats/reading';
import type { SheetCode, TableCode } from '../../model/exchange/codes';
import { isCharacter } from '../../model/party/creature';
import { count, names } from '../../model/words';
import { rulesetName } from '../../rules/play/rulesetList';
import { Select } from '../kit/choices';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { receiveSheet } from '../table/ScanSheet';
import { receiveTable } from '../table/ScanTable';
import { openSheetCode, openTableCode } from '../table/sheets';
import { Fault } from './Fault';
import type { Source } from './source';

/** `take` resolves to the reason why it would not, or null. */
function Take({ label, take }: { label: string; take: () => Promise<string | null> }): JSX.Element {
  const fault = useSignal<unknown>(null);
  const press = (): Promise<void> =>
    take().then((reason) => setter(fault)(reason && new ReadError(reason)), setter(fault));
  return (
    <>
      {fault.value && <Fault error={fault.value} />}
      <Primary onClick={() => ignoringDoubleTap(press)}>{label}</Primary>
    </>
  );
}

function TableCodePreview({ code, known }: { code: TableCode; known: boolean }): JSX.Element {
  const { campaign, party, creatures, settings } = code.view.table;
  return (
    <>
      <p class="card row-text">
        <span class="row-title">
          A table code from <bdi>{campaign.name}</bdi>
        </span>
        <small>
          {settings.procedure?.name ?? rulesetName(campaign.ruleset)} · day {party.day}
        </small>
        <small>{names(creatures.filter(isCharacter))}</small>
      </p>
      <Take
        label={known ? 'Bring my sheet up to date' : 'Join as a player'}
        take={() => receiveTable(code, false, openSheetCode)}
      />
    </>
  );
}

function SheetCodePreview({ code }: { code: SheetCode }): JSX.Element {
  const chosen = useSignal('');
  const matches = gmCampaigns().filter(({ id, ruleset }) => (code.campaign ?? id) === id && ruleset === code.ruleset);
  const key = chosen.value || matches[0]?.key;
  if (!key) {
    const reason = "That is a player's sheet code, for a campaign that is not run on this phone. Send it to the GM.";
    return <Fault error={new ReadError(reason)} />;
  }
  const review = async (): Promise<string | null> => {
    if (!(await openCampaign(key))) return 'That campaign is no longer on this phone.';
    const fault = await receiveSheet(code, openTableCode);
    // The review is a sheet, which stays open over the campaign that it changes.
    if (!fault) go(link('party'));
    return fault;
  };
  return (
    <>
      <p class="card row-text">
        <span class="row-title">A player's sheet code</span>
        <small>{count(code.changes.length, 'change')}. You see them before you accept.</small>
      </p>
      <Select label="Into" options={matches.map((row) => [row.key, row.name])} value={key} onPick={setter(chosen)} />
      <Take label="Review the changes" take={review} />
    </>
  );
}

export async function previewCode({ text }: Pick<Source, 'text'>): Promise<JSX.Element> {
  const payload = unpackCode(codeFromText(text ?? ''));
  const code = readCode(payload, (payload as { kind?: unknown } | null)?.kind === 'sheet' ? 'sheet' : 'table');
  if (typeof code === 'string') throw new ReadError(code);
  if (code.kind === 'sheet') return <SheetCodePreview code={code} />;
  return <TableCodePreview code={code} known={(await campaignAt(code.view.table.campaign.id, 'player')) !== null} />;
}
