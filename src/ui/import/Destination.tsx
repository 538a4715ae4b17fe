import type { ComponentChildren, JSX } from 'preact';
import { aimAt, aimAtNew, describeNew, destination, gmCampaigns, importInto } from '../../app/destination';
import { link } from '../../app/route';
import { opened } from '../../app/session';
import { NameSchema } from '../../model/values';
import type { Rule } from '../../rules/play/decide';
import { RULESETS } from '../../rules/play/rulesetList';
import { undoable } from '../kit/act';
import { type Option, Select } from '../kit/choices';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { visit } from '../kit/sheets';
import { toast } from '../kit/toast';
import { imported, nextStep, steps } from './queue';

/** The campaign that an import goes into. A preview reads the choice from `destination`. */
function Chooser(): JSX.Element | null {
  if (!destination.value) return null;
  const { key, campaign } = destination.value;
  const { name, ruleset } = campaign.about;
  const running = gmCampaigns().map((row): Option<string | null> => [row.key, `${row.name} · day ${row.day}`]);
  const pick = (picked: string | null): unknown =>
    (picked ? aimAt(picked) : aimAtNew()).catch((error: Error) => toast(error.message));
  return (
    <>
      {running.length > 0 && (
        <Select label="Into" options={[...running, [null, 'A new campaign']]} value={key} onPick={pick} />
      )}
      {key === null && (
        <>
          <TextField
            label="Campaign name"
            value={name}
            schema={NameSchema}
            onCommit={(typed) => describeNew({ name: typed, ruleset })}
          />
          <Select
            label="Rules"
            options={RULESETS.map(({ id, name }) => [id, name] as const)}
            value={ruleset}
            onPick={(picked) => describeNew({ name: destination.value?.campaign.about.name, ruleset: picked })}
          />
        </>
      )}
    </>
  );
}

interface Props {
  /** Of the primary button. */
  label: string;
  /** Pure, since a new campaign has it tried first. Read signals inside it to get what was typed last. */
  rule: Rule;
  /** The screen to go to, as the words after the campaign's key. */
  to: string[];
  /** Runs once the campaign is open, ahead of the rule. */
  before?: () => unknown;
  /** The preview, with any fields of its own. */
  children?: ComponentChildren;
}

/** A preview, the choice of campaign, and the button that imports as one step. */
export function Destination({ label, rule, before, to, children }: Props): JSX.Element | null {
  const commit = async (): Promise<void> => {
    if (!destination.value) return;
    const earlier = imported.value.findLast(({ saved }) => saved)?.saved ?? null;
    let head: number | undefined;
    const begin = (): unknown => {
      head = opened.value?.head;
      return before?.();
    };
    const refusal = await importInto(destination.value, rule, begin, earlier);
    if (refusal) return toast(refusal.objections[0].reason);
    const [step, next] = steps.value;
    const now = opened.value;
    const saved = now && now.head !== head ? { key: now.key, head: now.head } : null;
    imported.value = [...imported.value, { name: step?.name ?? '', to, saved }];
    if (next && opened.value) {
      // The next file goes into the campaign as it now is, which this one may have started.
      await aimAt(opened.value.key);
      return nextStep();
    }
    // A region is played from its map, whatever came in last.
    visit(link(...(imported.value.find((one) => one.to[0] === 'map')?.to ?? to)));
    if (saved || earlier) undoable(`Imported into ${now?.campaign.about.name}.`);
    else toast('Nothing has changed.');
  };
  return (
    destination.value && (
      <Form
        onSubmit={() =>
          ignoringDoubleTap(commit, imported.value.length === 0).catch((error: Error) =>
            toast(`Not saved: ${error.message}`),
          )
        }
      >
        {children}
        <Chooser />
        <div class="commit stack">
          <small>
            Into {destination.value.key ? <bdi>{destination.value.campaign.about.name}</bdi> : 'a new campaign'}
            {steps.value[1] && (
              <>
                , then <bdi>{steps.value[1].name}</bdi>
              </>
            )}
          </small>
          <Primary>{label}</Primary>
        </div>
      </Form>
    )
  );
}
