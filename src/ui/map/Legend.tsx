import type { JSX } from 'preact';
import { Mark } from './HexCard';

const FOG = [
  ['Unseen', 'Paler, outside the inked border. The players know nothing of it.'],
  ['Seen', 'Inside the border. They know its terrain, roads, rivers and landmarks.'],
  ['Entered', 'A dotted ring. They know its name and what is in plain sight.'],
  ['Explored', 'A solid ring. They have searched it.'],
] as const;

const SIGNS = [
  ['party', 'The party. A ring with a question mark is where a secretly lost party thinks it is.'],
  ['camp', 'A camp. The dotted line is the trail.'],
  ['left', 'Something that the party left here.'],
  ['blaze', 'Someone in the party has blazed the hex.'],
  ['danger', 'Dangerous or deadly.'],
  ['note', "The GM's notes."],
  ['barred', 'Large: impassable. Small: closed to boats.'],
] as const;

export function Legend(): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <div class="stack" tabIndex={0}>
      {FOG.map(([name, meaning]) => (
        <p key={name}>
          <b>{name}.</b> {meaning}
        </p>
      ))}
      {SIGNS.map(([name, meaning]) => (
        <p key={name} class="feature">
          <Mark name={name} /> <span>{meaning}</span>
        </p>
      ))}
      <small>
        A feature in a dashed ring is still hidden. On a neighbour's price, a question mark means a Navigation Check, or
        that its terrain is still to be asked.
      </small>
    </div>
  );
}
