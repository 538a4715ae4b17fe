import { isolated } from '../../../model/direction';
import { GLYPHS } from '../../kit/glyphs';
import { MARKS } from '../marks';
import type { Pen } from './scene';

const paths = new Map<string, Path2D>();

/** Strokes a terrain's glyph or a feature's mark, `size` across, about a point. */
export function drawIcon(
  pen: Pen,
  name: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  weight = 1.5,
): void {
  const path = paths.get(name) ?? new Path2D(GLYPHS[name] ?? MARKS[name as keyof typeof MARKS]);
  paths.set(name, path);
  pen.save();
  pen.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  pen.strokeStyle = colour;
  pen.lineWidth = weight;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.setLineDash([]);
  pen.stroke(path);
  pen.restore();
}

export interface TextStyle {
  /** In pixels; `scale` is pixels per map unit. Browsers round tiny fonts, so text is not drawn in map units. */
  size: number;
  scale: number;
  colour: string;
  serif?: boolean;
  bold?: boolean;
  halo?: string;
}

/** Writes centred words, each at its own point. */
export function drawText(
  pen: Pen,
  { size, scale, colour, serif, bold, halo }: TextStyle,
  words: readonly (readonly [string, number, number])[],
): void {
  if (words.length === 0) return;
  pen.save();
  pen.scale(1 / scale, 1 / scale);
  pen.font = `${serif || bold ? 700 : 400} ${size}px ${serif ? 'Alegreya, Georgia, serif' : 'system-ui, sans-serif'}`;
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: colour,
    strokeStyle: halo,
    lineWidth: size / 4,
    lineJoin: 'round',
  });
  pen.setLineDash([]);
  for (const [label, x, y] of words) {
    const word = isolated(label);
    if (halo) pen.strokeText(word, x * scale, y * scale);
    pen.fillText(word, x * scale, y * scale);
  }
  pen.restore();
}
