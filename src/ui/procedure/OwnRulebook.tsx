import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { fileName } from '../../device/share';
import { type Path, withoutPart, withRuleOff } from '../../model/procedure/edits';
import { activityCite, type Named, type Procedure } from '../../model/procedure/procedure';
import { faultInProcedure } from '../../model/procedure/schema';
import type { RuleText, Sentence } from '../../rules/engine/ruleText';
import { CHAPTERS, trackCite } from '../../rules/reference/procedure/rulebook';
import { Add } from '../kit/Add';
import { Toggle } from '../kit/choices';
import { Link } from '../kit/Link';
import { RuleParts } from '../kit/RuleNotes';
import { Section } from '../kit/Screen';
import { sendFile } from '../kit/sendFile';
import { openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { Sentences } from '../rules/Sentences';
import { NewActivity, NewRule, NewTrack } from './additions';
import { NumberSheet } from './NumberSheet';
import { tryChange } from './saving';

interface Props {
  procedure: Procedure;
  /** The pages to show, which during a search are not all. */
  found: readonly RuleText[];
  isSearch: boolean;
}

async function exportProcedure(procedure: Procedure): Promise<void> {
  const { writeProcedure } = await import('../../formats/procedureFile');
  await sendFile(new File([writeProcedure(procedure)], fileName(procedure.name, 'json'), { type: 'application/json' }));
}

interface RemoveProps extends Named {
  procedure: Procedure;
  list: 'rules' | 'activities' | 'tracks';
}

/** Offered only for what nothing else names. */
function Remove({ procedure, list, id, name }: RemoveProps): JSX.Element | null {
  if (faultInProcedure(withoutPart(procedure, list, id))) return null;
  const remove = (): unknown => tryChange((from) => withoutPart(from, list, id), `Removed ${name}.`);
  return (
    <button type="button" class="button quiet" aria-label={`Remove ${name}`} onClick={remove}>
      Remove
    </button>
  );
}

function Page({ procedure, page }: { procedure: Procedure; page: RuleText }): JSX.Element {
  const rule = procedure.rules.find(({ id }) => id === page.id);
  const track = procedure.tracks.find((_, at) => page.id === trackCite(at));
  const activity = procedure.activities.find(({ id }) => activityCite(procedure, id) === page.id);
  const change = (path: Path, sentence: Sentence): void =>
    openSheet(page.title, <NumberSheet procedure={procedure} path={path} sentence={sentence} />);
  return (
    <div class="own-rule stack tight" data-off={rule?.off}>
      {rule ? (
        <Toggle
          label={rule.name}
          value={!rule.off}
          onChange={(on) =>
            tryChange((from) => withRuleOff(from, rule.id, !on), `${rule.name} is ${on ? 'on' : 'off'}.`)
          }
        />
      ) : (
        <div class="own-rule-top">
          <h4>{page.title}</h4>
          {track && <Remove procedure={procedure} list="tracks" {...track} />}
          {activity && <Remove procedure={procedure} list="activities" id={activity.id} name={activity.name} />}
        </div>
      )}
      {page.sentences?.length ? <Sentences sentences={page.sentences} onNumber={change} /> : null}
      <RuleParts parts={page.parts} />
      {rule?.off && <Remove procedure={procedure} list="rules" id={rule.id} name={rule.name} />}
    </div>
  );
}

/** The GM's rulebook, in which every number can be tapped. */
export function OwnRulebook({ procedure, found, isSearch }: Props): JSX.Element {
  const additions: Record<string, [what: string, form: JSX.Element]> = {
    [CHAPTERS.rules]: ['a rule', <NewRule key="rule" procedure={procedure} />],
    [CHAPTERS.activities]: ['an activity', <NewActivity key="activity" procedure={procedure} />],
    [CHAPTERS.tracks]: ['a condition', <NewTrack key="track" />],
  };
  return (
    <>
      {!isSearch && <small>Tap a number to change it. Changes count from now on, and Undo takes them back.</small>}
      {Object.values(CHAPTERS).map((chapter) => {
        const pages = found.filter(({ section }) => section === chapter);
        const [what, form] = (!isSearch && additions[chapter]) || [];
        const add = what && form && <Add what={what} onClick={() => openSheet(`Add ${what}`, form)} />;
        return (
          (pages.length > 0 || add) && (
            <Section key={chapter} title={chapter} aside={add}>
              {pages.map((page) => (
                <Page key={page.id} procedure={procedure} page={page} />
              ))}
            </Section>
          )
        );
      })}
      {!isSearch && (
        <div class="buttons">
          <Link to="#/import" class="button">
            <Upload size={18} /> Import rules
          </Link>
          <button
            type="button"
            class="button"
            onClick={() => exportProcedure(procedure).catch((error: Error) => toast(`Not exported: ${error.message}`))}
          >
            <Download size={18} /> Export rules
          </button>
        </div>
      )}
    </>
  );
}
