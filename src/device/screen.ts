import { signal } from '@preact/signals';

const wideQuery = matchMedia('(min-width: 44rem) and (min-height: 34rem)');

/** There is room for the map beside the day. */
export const isWide = signal(wideQuery.matches);
wideQuery.addEventListener('change', () => {
  isWide.value = wideQuery.matches;
});
