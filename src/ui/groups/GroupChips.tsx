import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import './groups.css';
import { slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import { groupName, isSplit, playedGroups } from '../../model/groups';
import { act, play } from '../kit/act';
import { steady } from '../kit/drawing/steady';
import { closeSheet } from '../kit/sheets';
import { placeAndHour } from './groupWords';

const row = slice((now) =>
  isSplit(now)
    ? playedGroups(now).map(({ id }) => ({
        id,
        name: groupName(now, id),
        words: placeAndHour(now, id),
        isOwn: id === groupOf(now).id,
      }))
    : [],
);

/** The big button can turn to a group whose chip is past the end of the row. */
function bringIntoRow(chip: HTMLElement | null): void {
  requestAnimationFrame(() => chip?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
}

type ChipProps = (typeof row.value)[number] & { more: (() => void) | undefined };

const GroupChip = steady(function GroupChip({ id, name, words, isOwn, more }: ChipProps): JSX.Element {
  return (
    <button
      type="button"
      class="chip"
      aria-pressed={isOwn}
      ref={isOwn ? bringIntoRow : null}
      onClick={() => (isOwn ? (more ?? closeSheet)() : (more ? act : play)({ type: 'viewGroup', id }))}
    >
      <bdi>{name}</bdi> <small>{words}</small>
    </button>
  );
});

/** One chip for each group, while there are several. `more` opens the sheet of groups, unless they are in it. */
export function GroupChips({ more }: { more?: () => void }): JSX.Element | null {
  if (row.value.length === 0) return null;
  return (
    <fieldset class="groups">
      <legend class="unseen">Groups</legend>
      {row.value.map((one) => (
        <GroupChip key={one.id} {...one} more={more} />
      ))}
      {more && (
        <button type="button" class="chip" aria-label="Join up or wait" onClick={more}>
          <Ellipsis size={18} />
        </button>
      )}
    </fieldset>
  );
}
