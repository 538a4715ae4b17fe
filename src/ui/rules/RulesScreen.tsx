import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { plain } from '../../app/journal';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { rulesetName } from '../../rules/play/rulesetList';
import { type RuleText, rulesInForce } from '../../rules/reference';
import { withOwnNumbers } from '../../rules/reference/own';
import { plainText } from '../../rules/reference/procedure/sentences';
import { lazy } from '../kit/lazy';
import { RuleNote } from '../kit/RuleNotes';
import { Screen, Section } from '../kit/Screen';

const OwnRulebook = lazy(async () => (await import('../procedure/OwnRulebook')).OwnRulebook);

function matchesSearch({ id, title, parts, sentences = [], table }: RuleText, words: readonly string[]): boolean {
  const text = plain(
    [title, ...sentences.map(plainText), ...parts.map((part) => part.text), ...(table?.rows.flat() ?? [])].join(' '),
  );
  // "S2" is a rule's code, and "d20" a die.
  return words.every((word) => (/^(?!d)[a-z]\d+$/.test(word) ? word === id.toLowerCase() : text.includes(word)));
}

export function RulesScreen(): JSX.Element {
  const sought = useSignal('');
  const words = plain(sought.value).split(/\s+/).filter(Boolean);
  const { about, settings } = campaign.value;
  const found = withOwnNumbers(campaign.value, rulesInForce(about.ruleset, settings)).filter((rule) =>
    matchesSearch(rule, words),
  );
  const own = about.role === 'gm' && settings.procedure;
  const fixed = found.filter(({ sentences }) => !(own && sentences));
  return (
    <Screen title={settings.procedure?.name ?? `The ${rulesetName(about.ruleset)} rules`} back={link('')}>
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        value={sought.value}
        onInput={({ currentTarget }) => {
          sought.value = currentTarget.value;
        }}
      />
      {found.length === 0 && <p class="empty">No rule says that. Try one word, such as "camp" or "water".</p>}
      {own && <OwnRulebook procedure={own} found={found} isSearch={words.length > 0} />}
      {[...new Set(fixed.map(({ section }) => section))].map((name) => (
        <Section key={name} title={name}>
          <div>
            {fixed
              .filter(({ section }) => section === name)
              .map((rule) => (
                <RuleNote key={rule.id} rule={rule} open={words.length > 0} />
              ))}
          </div>
        </Section>
      ))}
    </Screen>
  );
}
