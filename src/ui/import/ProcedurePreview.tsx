import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeNew, destination } from '../../app/destination';
import type { Scene } from '../../model/campaign';
import type { Named, Procedure } from '../../model/procedure/procedure';
import { count, listed } from '../../model/words';
import { loadedRuleset } from '../../rules/engine/ruleset';
import type { Rule } from '../../rules/play/decide';
import { RULESETS, rulesetName } from '../../rules/play/rulesetList';
import { rulebook } from '../../rules/reference/procedure/rulebook';
import { perform } from '../../rules/rolls/perform';
import { RuleNote } from '../kit/RuleNotes';
import { Destination } from './Destination';

function replacing(procedure: Procedure): Rule {
  return (draft) => {
    if (!draft.scene.settings.procedure) return draft.reject(cannotTake(draft.scene));
    return perform(draft, { type: 'settings', set: { procedure } }) && 'the import of rules';
  };
}

function cannotTake({ about }: Scene): string {
  return `The ${rulesetName(about.ruleset)} rules are built in, and a file cannot replace them. Choose a campaign of another game, or a new one.`;
}

/** A new campaign takes its weather tables from the game with the file's words for the weather, or else one with none. */
function aimAtPlayable({ name: game, weather }: Procedure): void {
  if (destination.value?.key !== null) return;
  const games = RULESETS.flatMap(({ id }) => {
    const { procedure } = loadedRuleset(id).settings.defaults;
    return procedure ? { id, ...procedure } : [];
  });
  const hasWords = (words: Named[]): boolean => words.every((word) => weather.some(({ id }) => id === word.id));
  const nearest =
    games.find(({ name }) => name === game) ??
    games.filter((one) => hasWords(one.weather)).sort((a, b) => b.weather.length - a.weather.length)[0];
  if (nearest) describeNew({ name: destination.value.campaign.about.name, ruleset: nearest.id });
}

export function ProcedurePreview({ procedure }: { procedure: Procedure }): JSX.Element {
  const { name, rules, activities, tracks } = procedure;
  const { key, campaign: into } = destination.value ?? {};
  const before = into?.settings.procedure;
  useLayoutEffect(() => aimAtPlayable(procedure), [key]);
  const holds = [
    count(rules.length, 'rule'),
    count(activities.length, 'activity', 'activities'),
    count(tracks.length, 'track'),
  ];
  return (
    <Destination label="Play by these rules" rule={replacing(procedure)} to={['rules']}>
      <p class="lead">
        <bdi>{name}</bdi>: {listed(holds)}.
      </p>
      {key && before && (
        <p>
          From now on, these replace <bdi>{before.name}</bdi> and your changes to it. Past days stay as they are.
        </p>
      )}
      {into && !before && <p class="notice">{cannotTake(into)}</p>}
      <div>
        {rulebook(procedure).map((page) => (
          <RuleNote key={page.id} rule={page} open={false} />
        ))}
      </div>
    </Destination>
  );
}
