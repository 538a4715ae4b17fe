import { campaign, isPlayer } from '../../app/session';
import { toldCountdowns } from '../../model/exchange/view';
import { dateOf, shortDate } from '../../model/world/calendar';
import { isTold } from '../../model/world/countdown';
import type { Thread } from '../../model/world/thread';
import { allThreads } from '../../model/world/threads';

/** A day's date, if this phone knows one: a player's has only the few that the table code brought. */
export function dateWords(day: number, { settings, player } = campaign.value): string | undefined {
  if (settings.calendar) return shortDate(dateOf(settings.calendar, day));
  return player.table?.dates?.[day - player.table.party.day];
}

/** This phone's own countdowns, and on a player's those that the GM shares. */
export function knownCountdowns(now = campaign.value): Thread[] {
  return [...allThreads(now), ...toldCountdowns(now.player.table)];
}

/** A player's own countdowns bear no mark, since nobody is kept from them. */
export function isGmOnly(countdown: Pick<Thread, 'knownTo'>): boolean {
  return !isPlayer.value && !isTold(countdown);
}

/** What the forms call it. */
export function sortOf({ kind, wage }: Partial<Thread>): string {
  return kind ? 'thread' : wage === undefined ? 'countdown' : 'wage';
}
