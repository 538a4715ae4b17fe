import type { JSX } from 'preact';
import { slice } from '../../../app/slices';
import { groupOf } from '../../../model/campaign';
import { groupName, isSplit } from '../../../model/groups';
import { shortened } from '../../../model/words';
import { GroupChips } from '../../groups/GroupChips';
import { openGroups } from '../../groups/sheets';
import { lazy } from '../../kit/lazy';
import { openSheet } from '../../kit/sheets';
import { openSupplies } from '../sheets';
import { type Matter, matters } from './matters';
import { wordsOf } from './wordsOf';

export const MattersList = lazy(async () => (await import('./MattersList')).MattersList);

/** About as many letters as a line of a phone holds, and as many of them as a group's name takes. */
const [LINE, GROUP_ROOM] = [54, 18];
const LONGEST_NAME = 30;

const played = slice((now) => isSplit(now) && groupName(now, groupOf(now).id));

/** Low supplies must find room, so they may run on to the next line. Any other matter keeps to one. */
const runsOn = ({ kind, harm }: Matter): boolean => kind === 'supplies' && harm === true;

/** Those that fit on two lines, with long names cut short. */
function fitting(all: readonly Matter[], line: number): Matter[] {
  let used = 0;
  return all
    .map((matter) => ({ ...matter, name: shortened(matter.name ?? '', LONGEST_NAME) }))
    .filter(({ kind, harm, lead = '', name, words = '' }, index) => {
      const { length } = `${lead} ${name} ${words}`;
      used = length + (!runsOn({ kind, harm }) && used > 0 && used + length > line ? Math.max(used, line) : used);
      return index === 0 || used <= 2 * line;
    });
}

interface Props {
  /** The kinds that it names, if not all. */
  only?: readonly Matter['kind'][];
}

/** One line for everything that is neither the place nor the step. It opens the rest. The groups stand over it. */
export function MattersLine({ only }: Props): JSX.Element | null {
  const all = matters.value.filter(({ kind }) => !only || only.includes(kind));
  const group = played.value;
  if (all.length === 0 && !group) return null;
  const shown = fitting(all, group ? LINE - GROUP_ROOM : LINE);
  const rest = all.slice(shown.length);
  const open = (): void =>
    all.every(({ kind }) => kind === 'supplies') ? openSupplies() : openSheet('To keep in mind', <MattersList />);
  return (
    <div class="matters">
      {group && <GroupChips more={openGroups} />}
      {group && (
        <button type="button" class="button picks" aria-label={`${group}: choose a group`} onClick={openGroups}>
          <bdi>{group}</bdi>
        </button>
      )}
      {all.length > 0 && (
        <button type="button" class="in-mind" aria-haspopup="dialog" onClick={open}>
          <span>
            {shown.map((matter, index) => (
              <span key={index} class={matter.harm ? `risk ${runsOn(matter) ? 'runs-on' : ''}` : undefined}>
                {wordsOf(matter)}
                {index < shown.length - 1 && <span class="faint">· </span>}
              </span>
            ))}
          </span>{' '}
          {rest.length > 0 && (
            <small class={rest.some(({ harm }) => harm) ? 'risk' : undefined}>{rest.length} more</small>
          )}
        </button>
      )}
    </div>
  );
}
