import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { campaigns, refreshCampaigns } from '../../app/campaigns';
import { type Contents, checkBackup, restoreBackup } from '../../app/keeping/backups';
import { newId } from '../../device/ids';
import { groupInView, sceneOf } from '../../model/campaign';
import { playedGroups } from '../../model/groups';
import { toggled } from '../../model/values';
import { count, names } from '../../model/words';
import { rulesetName } from '../../rules/play/rulesetList';
import { present } from '../../rules/sheets/members';
import { Chips, Toggle } from '../kit/choices';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { visit } from '../kit/sheets';
import { toast } from '../kit/toast';
import { CopyTablesAndMaps } from './CopyTablesAndMaps';
import { useWork } from './useWork';
import { dateAndTime } from './when';

interface Props {
  file: File;
  /** Called when the user is finished with the file, whether or not anything was taken from it. */
  onDone: () => void;
}

type Held = Contents['campaigns'][number];

function describeCampaign({ campaign, days, pictures }: Held): string {
  const { role, ruleset } = campaign.about;
  return [
    role === 'player' && 'Player',
    campaign.settings.procedure?.name ?? rulesetName(ruleset),
    `day ${groupInView(campaign).day}`,
    days > 0 && `a journal of ${count(days, 'day')}`,
    pictures > 0 && count(pictures, 'picture'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Whole({ file, onDone, held }: Props & { held: Held[] }): JSX.Element {
  const chosen = useSignal(held.map((_, place) => place));
  const { run, busy, status } = useWork();
  const picked = held.filter((_, place) => chosen.value.includes(place));
  const twins = (campaigns.value ?? []).filter(
    ({ id, role, deletedAt }) =>
      !deletedAt && picked.some(({ campaign: { about } }) => about.id === id && about.role === role),
  );
  const restore = (): Promise<void> =>
    run('Restoring…', async (progress) => {
      if (picked.length === 0) throw new Error('Choose a campaign to restore.');
      const keys = await restoreBackup(file, progress, chosen.value);
      onDone();
      toast(`Restored ${names(picked.map(({ campaign }) => campaign.about))}.`);
      visit(keys.length === 1 ? `#/c/${keys[0]}/` : '#/campaigns');
    });
  return (
    <>
      <div class="card stack tight">
        {held.map((each, place) =>
          held.length > 1 ? (
            <Toggle
              key={place}
              label={each.campaign.about.name}
              hint={describeCampaign(each)}
              value={chosen.value.includes(place)}
              onChange={() => busy || setter(chosen)(toggled(chosen.value, place))}
            />
          ) : (
            <p key={place} class="row-text">
              <span class="row-title">{each.campaign.about.name}</span>
              <small>{describeCampaign(each)}</small>
              <small>
                {names(playedGroups(each.campaign).flatMap(({ id }) => present(sceneOf(each.campaign, id))))}
              </small>
            </p>
          ),
        )}
      </div>
      {twins.length > 0 && (
        <p>
          This phone already has {names(twins.map(({ name, day }) => ({ name: `${name} (day ${day})` })))}. Nothing is
          overwritten: the backup comes in beside {twins.length > 1 ? 'them' : 'it'}.
        </p>
      )}
      {status}
      {!busy && (
        <Primary inSheet onClick={restore}>
          {picked.length > 1 ? `Restore ${picked.length} campaigns` : 'Restore'}
        </Primary>
      )}
    </>
  );
}

function Preview({ file, onDone }: Props): JSX.Element {
  const contents = useSignal<Contents | null>(null);
  const whole = useSignal(true);
  const { run, status } = useWork();
  useLayoutEffect(() => {
    void run('Checking the backup…', async (progress) => {
      // If storage is out of reach, restoring says so.
      await refreshCampaigns().catch(() => undefined);
      contents.value = await checkBackup(file, progress);
    });
  }, []);
  const { madeAt, campaigns: held = [], ruined = [] } = contents.value ?? {};
  const running = campaigns.value?.filter(({ role, deletedAt }) => role === 'gm' && !deletedAt) ?? [];
  return (
    <section class="stack">
      {status}
      {madeAt !== undefined && <h3>Backup of {dateAndTime(madeAt)}</h3>}
      {ruined.map((name) => (
        <p key={name} class="notice">
          {name} was too damaged to be restored from this backup.
        </p>
      ))}
      {running.length > 0 && held.some(({ campaign }) => campaign.about.role === 'gm') && (
        <Chips
          label="What to take"
          bare
          options={[
            [true, 'Everything'],
            [false, 'Just tables and maps'],
          ]}
          value={whole.value}
          onPick={setter(whole)}
        />
      )}
      {held.length > 0 &&
        (whole.value ? (
          <Whole file={file} onDone={onDone} held={held} />
        ) : (
          <CopyTablesAndMaps file={file} onDone={onDone} held={held} running={running} />
        ))}
      <button type="button" class="button" onClick={onDone}>
        Cancel
      </button>
    </section>
  );
}

/** Verifies a backup and shows what it holds. Nothing changes until its primary button is pressed. */
export function RestorePreview({ file, onDone }: Props): JSX.Element {
  const key = useMemo(() => newId(), [file]);
  return <Preview key={key} file={file} onDone={onDone} />;
}
