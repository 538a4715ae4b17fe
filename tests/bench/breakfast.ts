import { apply } from '../../src/model/log/apply';
import { decide } from '../../src/rules/play/decide';
import { atBreakfast } from './campaigns';
import { interleaved } from './phone';

const RUNS = 41;

/** The rules' own time, in Node and unthrottled: deciding the meal, and applying it. */
export async function breakfast({ report }) {
  const [few, many] = await interleaved(
    RUNS,
    ...[8, 80].map((creatures) => {
      const { campaign, dice } = atBreakfast(creatures);
      return async () => {
        const start = performance.now();
        apply(campaign, decide(campaign, { type: 'eat', share: false }, dice).facts);
        return performance.now() - start;
      };
    }),
  );
  const told = `${(many / few).toFixed(1)} × (${many.toFixed(1)} ms against ${few.toFixed(1)} ms)`;
  report('Breakfast for 80 creatures', '≤ 11 × for 8', told, many <= 11 * few);
}
