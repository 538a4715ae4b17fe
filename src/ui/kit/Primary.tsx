import type { ComponentChildren, JSX } from 'preact';
import { settling } from './doubleTap';
import { sheet } from './sheets';

interface Props {
  children: ComponentChildren;
  /** Without one, it submits its form. */
  onClick?: () => void;
  inSheet?: boolean;
  rolls?: boolean;
}

/** The one button that a screen, or the sheet over it, is about. */
export function Primary({ children, onClick, inSheet = false, rolls }: Props): JSX.Element {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class="button primary"
      data-testid={inSheet || sheet.value === null ? 'primary' : undefined}
      aria-disabled={!inSheet && settling}
      onClick={onClick}
    >
      {children}
      {rolls && <small> Rolls for encounters</small>}
    </button>
  );
}
