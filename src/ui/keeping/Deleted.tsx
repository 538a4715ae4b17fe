import type { JSX } from 'preact';
import { type CampaignRow, causeOf, setDeleted } from '../../app/campaigns';
import { DAYS_KEPT, daysToErasure, erase } from '../../app/keeping/keeping';
import { count } from '../../model/words';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { closeSheet, openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { openBackup } from './sheets';

async function finish(work: Promise<void>, done: string): Promise<void> {
  const said = await work.then(() => done, causeOf);
  closeSheet();
  toast(said);
}

/** The one place that asks first, since nothing can undo it. */
export function Erase({ row }: { row: CampaignRow }): JSX.Element {
  return (
    <>
      {!row.deletedAt && (
        <p class="notice">
          This phone is too full to keep {row.name} under Recently deleted. It can be erased at once, which makes room.
        </p>
      )}
      <p class="lead">Only a backup can bring {row.name} back after this.</p>
      <button type="button" class="button" onClick={() => openBackup(row.key)}>
        Back up first…
      </button>
      <div class="pair">
        <button type="button" class="button" onClick={() => finish(erase(row), `Erased ${row.name}.`)}>
          Erase it
        </button>
        <Primary inSheet onClick={closeSheet}>
          Keep it
        </Primary>
      </div>
    </>
  );
}

function Choices({ row }: { row: CampaignRow }): JSX.Element {
  return (
    <>
      <p>It will be erased in {count(daysToErasure(row), 'day')}.</p>
      <div class="pair">
        <button type="button" class="button" onClick={() => openSheet('Erase for good', <Erase row={row} />)}>
          Erase now…
        </button>
        <Primary inSheet onClick={() => finish(setDeleted(row.key, false), `${row.name} is back.`)}>
          Bring it back
        </Primary>
      </div>
    </>
  );
}

export function Deleted({ rows }: { rows: CampaignRow[] }): JSX.Element {
  return (
    <Section title="Recently deleted">
      {rows.length === 0 ? (
        <p class="faint">A deleted campaign can be brought back from here for {DAYS_KEPT} days.</p>
      ) : (
        <div class="list">
          {rows.map((row) => (
            <Row
              key={row.key}
              title={row.name}
              hint={`Day ${row.day} · ${count(daysToErasure(row), 'day')} left`}
              value="Bring back…"
              onClick={() => openSheet(row.name, <Choices row={row} />)}
            />
          ))}
        </div>
      )}
    </Section>
  );
}
