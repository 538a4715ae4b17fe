import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inOrder, type Scene } from '../../../model/campaign';
import type { Fit } from '../../../model/map/alignment';
import { centreOf, type Hex } from '../../../model/map/hex';
import { count } from '../../../model/words';
import { Select } from '../../kit/choices';
import { Section } from '../../kit/Screen';
import { setter } from '../../kit/setter';
import { drawPictureIn } from '../canvas/land';
import { traceHex } from '../canvas/scene';
import type { Fitting } from './useFitting';

/** How far down a group, from its most typical hex, each example is taken. */
const EXAMPLES = [0, 0.35, 0.7];
const SIDE = 96;

function Examples({ picture, fit, hexes }: { picture: ImageBitmap; fit: Fit; hexes: Hex[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.clearRect(0, 0, pen.canvas.width, SIDE);
    for (const [n, hex] of [
      ...new Set(EXAMPLES.map((share) => hexes[Math.floor(share * hexes.length)] as Hex)),
    ].entries()) {
      const [x, y] = centreOf(fit.grid.pointy, hex);
      pen.save();
      pen.setTransform(SIDE / 2, 0, 0, SIDE / 2, SIDE * (n + 0.5 - x / 2), SIDE * (0.5 - y / 2));
      pen.beginPath();
      traceHex(pen, fit.grid.pointy, x, y, 0.98);
      pen.clip();
      drawPictureIn(pen, picture, fit.box);
      pen.restore();
    }
  }, [picture, fit, hexes]);
  return <canvas ref={canvas} width={SIDE * EXAMPLES.length} height={SIDE} />;
}

/** A few hexes of each group that looks alike, for the GM to name once. */
export function GroupNames({
  fitting,
  campaign,
  hint,
}: {
  fitting: Fitting;
  campaign: Scene;
  hint: string;
}): JSX.Element | null {
  const { picture, groups, names } = fitting;
  const fit = fitting.fit.value;
  if (!fit || groups.value.length === 0) return null;
  const options = [
    [null, 'Not named'] as const,
    ...inOrder(campaign.terrains).map(({ id, name }) => [id, name] as const),
  ];
  return (
    <Section title="Which terrain is this?">
      <small>{hint}</small>
      {groups.value.map((hexes, n) => (
        <div key={hexes[0]} class="lookalikes">
          <Examples picture={picture} fit={fit} hexes={hexes} />
          <Select
            label={`Group ${n + 1}: ${count(hexes.length, 'hex', 'hexes')}`}
            options={options}
            value={names.value.get(n) ?? null}
            onPick={(terrain) => setter(names)(new Map(names.value).set(n, terrain))}
          />
        </div>
      ))}
    </Section>
  );
}
