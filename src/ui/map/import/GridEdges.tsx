import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Fit, reframed } from '../../../model/map/alignment';
import { faultInSize } from '../../../model/map/hex';

const EDGES = ['Left', 'Top', 'Right', 'Bottom'] as const;

/** Adds or takes away a column or row at any edge, for a margin that was taken for hexes or the other way about. */
export function GridEdges({ fit, onFit }: { fit: Fit; onFit: (fit: Fit) => void }): JSX.Element {
  const step = (edge: (typeof EDGES)[number], by: number, icon: JSX.Element): JSX.Element => {
    const [left, top, right, bottom] = EDGES.map((other) => (other === edge ? by : 0)) as [
      number,
      number,
      number,
      number,
    ];
    const [cols, rows] = [fit.grid.cols + left + right, fit.grid.rows + top + bottom];
    return (
      <button
        type="button"
        class="icon"
        aria-label={`${by > 0 ? 'More' : 'Fewer'} hexes at the ${edge.toLowerCase()}`}
        disabled={cols < 1 || rows < 1 || faultInSize(cols, rows) !== null}
        onClick={() => onFit(reframed(fit, -left, -top, cols, rows))}
      >
        {icon}
      </button>
    );
  };
  return (
    <details>
      <summary>Add or cut hexes at an edge</summary>
      <div class="pair">
        {EDGES.map((edge) => (
          <div key={edge} class="grid-edge">
            {step(edge, -1, <Minus size={18} />)}
            {edge}
            {step(edge, 1, <Plus size={18} />)}
          </div>
        ))}
      </div>
    </details>
  );
}
