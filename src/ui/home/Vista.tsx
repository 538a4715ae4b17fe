import type { JSX } from 'preact';
import { GLYPHS } from '../kit/glyphs';

const LAND = [
  ['water', 'water', 'swamp'],
  ['water', 'plains', 'forest'],
  ['plains', 'plains', 'forest'],
  ['forest', 'hills', 'plains'],
  ['forest', 'hills', 'plains'],
  ['mountains', 'hills', 'forest'],
  ['mountains', 'mountains', 'hills'],
];

/** The cover: a scrap of hex map with a trail across it. */
export function Vista(): JSX.Element {
  return (
    <svg class="vista" viewBox="-24 -21 228 150" aria-hidden="true">
      {LAND.flatMap((column, x) =>
        column.map((terrain, y) => (
          <g key={`${x} ${y}`} transform={`translate(${30 * x} ${34.6 * (y + (x % 2 ? 0.5 : 0))})`}>
            <path d="M-19 0l9.5-16.4h19L19 0l-9.5 16.4h-19z" style={{ fill: `var(--${terrain})` }} />
            <path class="ink" d={GLYPHS[terrain]} transform="scale(.85) translate(-12 -12)" />
          </g>
        )),
      )}
      <path class="trail" d="M22 66C38 64 44 50 60 52s14 18 30 17 14-18 30-17 16-12 30-17" />
      <circle cx="150" cy="35" r="4" />
    </svg>
  );
}
