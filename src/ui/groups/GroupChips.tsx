import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import './groups.css';
import { slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import { groupName, isSplit, playedGroups } from '../../model/groups';
import { faultInJoin } from '../../rules/day/otherGroups';
import { isHere } from '../../rules/travel/regroup';
import { Choice } from '../day/Step';
import { act } from '../kit/act';
import { steady } from '../kit/drawing/steady';
import { placeAndHour } from './groupWords';
import { openGroups } from './sheets';

const row = slice((now) =>
  isSplit(now)
    ? playedGroups(now).map((one) => {
        const isOwn = one === groupOf(now);
        // Without a map every group is within reach, and the sheet offers it.
        const isMet = !isOwn && Boolean(one.at && groupOf(now).at) && isHere(now, one) && !faultInJoin(now, one.id);
        return { id: one.id, name: groupName(now, one.id), words: placeAndHour(now, one.id), isOwn, isMet };
      })
    : [],
);

/** One chip for each group, while there are several. */
export const GroupChips = steady(function GroupChips(): JSX.Element | null {
  if (row.value.length === 0) return null;
  return (
    <>
      <fieldset class="groups">
        <legend class="unseen">Groups</legend>
        {row.value.map(({ id, name, words, isOwn }) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={isOwn}
            onClick={() => (isOwn ? openGroups() : act({ type: 'viewGroup', id }))}
          >
            <bdi>{name}</bdi> <small>{words}</small>
          </button>
        ))}
        <button type="button" class="chip" aria-label="Join up or wait" onClick={openGroups}>
          <Ellipsis size={18} />
        </button>
      </fieldset>
      {row.value
        .filter(({ isMet }) => isMet)
        .map(({ id, name }) => (
          <div key={id} class="notice with-button">
            <span>Also here: {name}.</span>
            <Choice command={{ type: 'joinUp', id }}>Join up</Choice>
          </div>
        ))}
    </>
  );
});
