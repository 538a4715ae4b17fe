import type { JSX } from 'preact';
import { steady } from './drawing/steady';
import { GLYPHS } from './glyphs';

/** A glyph on a small hex in its terrain's colour. */
export const Glyph = steady(function Glyph({ name, tint = name }: { name: string; tint?: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="-6 -4 36 32" aria-hidden="true">
      <path d="M-5 12l8.5-14.7h17L29 12l-8.5 14.7h-17z" style={{ fill: `var(--${tint}, var(--plains))` }} />
      <path d={GLYPHS[name]} />
    </svg>
  );
});
