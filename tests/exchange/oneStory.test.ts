import '../storage/phone';
import { expect, test } from 'vitest';
import { Story } from './story';

const FIRST = Number(process.env.FIRST ?? 1);
const STORIES = { 'in memory': Number(process.env.RUNS ?? 20), 'in the app': Number(process.env.APP_RUNS ?? 2) };

test.each(['in memory', 'in the app'].flatMap((seating) => ['strain', '5e'].map((ruleset) => [ruleset, seating])))(
  'every sheet ends as on one phone that was told the story once (%s, %s)',
  async (ruleset, seating) => {
    const tally = { stories: STORIES[seating], accepted: 0, questions: 0, doubted: 0 };
    for (let seed = FIRST; seed < FIRST + tally.stories; seed++) {
      const story = new Story(ruleset, seed);
      await story.run(seating, () => {
        const why = `Story ${seed}\n${story.told.join('\n')}`;
        for (const phone of [story.gm, ...story.players])
          expect(story.known(phone), why).toEqual(story.known(story.truth, phone.campaign));
        // An order can be unknown only where one phone has something that the other never recorded.
        for (const name of story.askedOf)
          expect(story.alone.has(`${name} player`) || story.alone.has(`${name} gm`), why).toBe(true);
      });
      tally.accepted += story.accepted;
      tally.questions += story.questions;
      tally.doubted += story.doubted.size;
    }
    if (process.env.RUNS) console.info(ruleset, seating, tally);
    expect(tally.questions).toBeLessThanOrEqual(tally.accepted / 10);
  },
  3_600_000,
);
