import type { ComponentChildren, JSX } from 'preact';
import { Primary } from '../kit/Primary';
import './map.css';

export interface Action {
  label: string;
  rolls?: boolean;
  run: () => void;
}

interface Props {
  /** It sits beside the day, whose primary button stays the only one. */
  beside?: boolean;
  /** The panel takes most of the height. */
  tall?: boolean;
  panel?: ComponentChildren;
  action?: Action | null;
  children: ComponentChildren;
}

/** A map that fills the screen, with a panel and a button under it. */
export function Board({ beside, tall, panel, action, children }: Props): JSX.Element {
  const Frame = beside ? 'aside' : 'main';
  return (
    <Frame class={`screen board ${tall ? 'tall' : ''}`} aria-label="Map">
      <h2 class="unseen">Map</h2>
      {children}
      <div class="board-side">
        {panel && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
          <div class="scroll stack tight" tabIndex={0}>
            {panel}
          </div>
        )}
        {action && (
          <div class="thumb">
            {beside ? (
              <button type="button" class="button primary" onClick={action.run}>
                {action.label}
              </button>
            ) : (
              <Primary onClick={action.run} rolls={action.rolls}>
                {action.label}
              </Primary>
            )}
          </div>
        )}
      </div>
    </Frame>
  );
}
