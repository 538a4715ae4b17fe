import { signal } from '@preact/signals';

const roomy = matchMedia('(min-width: 44rem) and (min-height: 34rem)');

/** There is room for the map beside the day. */
export const isWide = signal(roomy.matches);
roomy.addEventListener('change', () => {
  isWide.value = roomy.matches;
});
