import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaign, group, opened } from '../../../app/session';
import { inChapter } from '../../../model/journal/reading';
import { failed, type Roll, totalOf } from '../../../model/journal/roll';
import { creatureOf } from '../../../model/party/due';
import type { Id } from '../../../model/values';
import { signed } from '../../../model/words';
import { inClockOrder, openDues } from '../../../rules/engine/dues';
import { Choice, Step } from '../Step';
import { openRoll } from '../sheets';
import { type Owed, rollsAmong, target } from './owedRolls';

function Made({ roll }: { roll: Roll }): JSX.Element {
  const bad = failed(roll);
  return (
    <span class={`cell ${bad ? 'failed' : 'made'}`}>
      {totalOf(roll)}
      {bad ? <X size={15} aria-label="failed" /> : <Check size={15} aria-label="made" />}
      {roll.outcome === 'criticalFailure' && <X size={15} aria-label="critically" />}
    </span>
  );
}

/** The rolls that are due together: a row for each roller, in clock order. */
export function RollGrid(): JSX.Element {
  const open = rollsAmong(openDues(campaign.value));
  const [{ ask: lead, due: first }] = open as [Owed];
  const personal = creatureOf(first) !== null;
  const owed = personal ? rollsAmong(inClockOrder(campaign.value)).filter(({ due }) => creatureOf(due)) : open;
  const today = inChapter(opened.value?.today ?? [], campaign.value.player.chapter);
  const made = personal ? today.filter(({ key }) => group.value.grid.includes(key ?? '')) : [];
  const rollers = [
    ...new Set([...made.map(({ creature }) => creature ?? null), ...owed.map(({ due }) => creatureOf(due))]),
  ];
  const order = (id: Id | null): number => campaign.value.creatures[id ?? '']?.order ?? 0;
  const title = owed.every(({ ask }) => ask.title === lead.title) ? lead.title : 'Rolls';
  return (
    <Step title={title} rules={owed.flatMap(({ ask }) => ask.rules)}>
      <small>{personal ? 'Tap a box to enter a total from the table, or to rule on it.' : lead.label}</small>
      <ul class="list">
        {rollers
          .sort((a, b) => order(a) - order(b))
          .map((id) => {
            const own = owed.filter(({ due }) => creatureOf(due) === id);
            const name = campaign.value.creatures[id ?? '']?.name ?? 'GM';
            const bonus = own[0]?.ask.bonus ?? 0;
            return (
              <li key={id} class="roller">
                <span class="who">
                  <bdi>{name}</bdi>{' '}
                  {own[0]?.ask.blank ? <small>no bonus</small> : bonus !== 0 && <small>{signed(bonus)}</small>}
                </span>
                <span class="cells">
                  {made.map(({ key, creature, roll }) => creature === id && roll && <Made key={key} roll={roll} />)}
                  {own.map(({ due, ask }) => (
                    <button
                      key={due.id}
                      type="button"
                      class="cell"
                      aria-label={`${name}, ${ask.label}, ${target(ask)}`}
                      disabled={!open.some((other) => other.due === due)}
                      onClick={() => openRoll(title, due.id)}
                    >
                      {target(ask)}
                    </button>
                  ))}
                </span>
              </li>
            );
          })}
      </ul>
      {owed.every(({ ask }) => ask.optional) && (
        <Choice command={{ type: 'rollRest', waive: true }}>Skip the {owed.length > 1 ? 'checks' : 'check'}</Choice>
      )}
    </Step>
  );
}
