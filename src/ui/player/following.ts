import { link, route } from '../../app/route';
import { isPlayer } from '../../app/session';
import { preference } from '../../device/preferences';

/** Whether a player wants the step-by-step day among their tabs. */
export const stepByStep = preference<'on' | 'off'>('steps', 'off');

/** Where the day goes on. A player's goes on on their sheet, unless they are stepping through it. */
export function dayLink(): string {
  return link(isPlayer.value && route.value.screen !== 'day' ? 'sheet' : 'day');
}
