import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import type { RuleId } from '../../model/journal/line';
import type { RulePart } from '../../rules/engine/ruleText';
import { type Cited, citedBy } from '../../rules/reference';
import { withOwnNumbers } from '../../rules/reference/own';
import { Sentences } from '../rules/Sentences';

const KINDS = { printed: 'Printed rule', reading: 'Our reading', house: 'House default', own: 'Your rule' } as const;

const SINCE = {
  changed: 'As it stood then. It has been changed since.',
  forgotten: 'As it stands now. It may have been changed since.',
} as const;

export function RuleParts({ parts }: { parts: readonly RulePart[] }): JSX.Element {
  return (
    <>
      {parts.map(({ kind, text }) => (
        <p key={text}>
          <span class={`tag ${kind}`}>{KINDS[kind]}</span> {text}
        </p>
      ))}
    </>
  );
}

export function RuleNote({
  rule: { title, parts, sentences, table, since },
  open,
}: {
  rule: Cited;
  open: boolean;
}): JSX.Element {
  return (
    <details class="rule" open={open}>
      <summary>
        <span>{title}</span>
      </summary>
      {since && <p class="faint">{SINCE[since]}</p>}
      {sentences && <Sentences sentences={sentences} />}
      <RuleParts parts={parts} />
      {table && (
        <table>
          <thead>
            <tr>
              {table.head.map((cell) => (
                <th key={cell}>{cell}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => (
              <tr key={row.join()}>
                {row.map((cell, column) => (
                  <td key={table.head[column]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}

/** The rules behind a result, the first of them unfolded. */
export function RuleNotes({ ids, folded }: { ids: readonly RuleId[]; folded?: boolean }): JSX.Element {
  const lines = [{ rules: [...ids], edition: campaign.value.settings.editions?.current }];
  return <CitedRules lines={lines} folded={folded} />;
}

/** The same for lines of the journal. */
export function CitedRules({ lines, folded }: { lines: Parameters<typeof citedBy>[0]; folded?: boolean }): JSX.Element {
  const texts = withOwnNumbers(campaign.value, citedBy(lines, campaign.value));
  return (
    <div>
      {texts.map((rule, index) => (
        <RuleNote key={index} rule={rule} open={index === 0 && !folded} />
      ))}
    </div>
  );
}
