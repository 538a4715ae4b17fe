import type { JSX } from 'preact';

const MOST_PIPS = 8;

/** A track at a glance. A long one is given in figures. */
export function Pips({ filled, of, name }: { filled: number; of: number; name: string }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={`${name} ${filled} of ${of}`}>
      {of > MOST_PIPS
        ? `${filled}/${of}`
        : Array.from({ length: of }, (_, pip) => <i key={pip} class={pip < filled ? 'on' : ''} />)}
    </span>
  );
}
