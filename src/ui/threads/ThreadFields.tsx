import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { inOrder, placeTag } from '../../model/campaign';
import { hexNumbered } from '../../model/map/hex';
import { whereabouts } from '../../model/map/mapLayers';
import { AmountSchema, LIMITS, text as limited, toggled, whole } from '../../model/values';
import { capital } from '../../model/words';
import { isTold } from '../../model/world/countdown';
import { StepsSchema, THREAD_KINDS, type Thread } from '../../model/world/thread';
import { threadPlace } from '../../rules/exchange/threadWords';
import { Chips, Toggle } from '../kit/choices';
import { NumberField, TextField } from '../kit/fields';

interface Props {
  thread: Thread;
  set: (fields: Partial<Thread>) => void;
}

const CLOCKS = [4, 6, 8];

export function ThreadWords({ thread, set }: Props): JSX.Element {
  return (
    <>
      <Chips<string>
        bare
        label="Kind"
        options={THREAD_KINDS.map((kind) => [kind, capital(kind)] as const)}
        value={thread.kind ?? ''}
        onPick={(kind) => set({ kind: kind as Thread['kind'] })}
      />
      <Toggle
        label="The players know"
        hint="They read its title, its day and the words for them."
        value={isTold(thread)}
        onChange={(on) => set({ knownTo: on ? 'all' : 'gm' })}
      />
      <TextField
        label="For the players"
        lines={2}
        value={thread.text ?? ''}
        schema={limited(LIMITS.row)}
        onCommit={(text) => set({ text })}
      />
      <TextField
        label="GM's notes"
        lines={2}
        value={thread.notes ?? ''}
        schema={limited(LIMITS.notes)}
        onCommit={(notes) => set({ notes })}
      />
    </>
  );
}

/** Where it waits, its clock and its reward. */
export function ThreadCues({ thread, set }: Props): JSX.Element {
  const now = campaign.value;
  const { places = [], clock, reward } = thread;
  const [{ at }, map] = [placeTag(now), whereabouts(now)?.map ?? inOrder(now.maps)[0]];
  const offered = [...new Set([...(at ? [at] : []), ...places])];
  const addHex = (typed: string): string | null => {
    if (!map || typed === '') return null;
    const hex = hexNumbered(map.grid, typed);
    if (hex === null) return `${map.name} has no such hex.`;
    set({ places: [...new Set([...places, `${map.id}/${hex}`])] });
    return null;
  };
  const setSteps = (steps: number): void => set({ clock: { steps, filled: Math.min(steps, clock?.filled ?? 0) } });
  return (
    <>
      {offered.length > 0 && (
        <Chips
          label="Remind me at"
          options={offered.map((place) => [place, place === at ? 'Here' : threadPlace(now, place)] as const)}
          value={(place) => places.includes(place)}
          onPick={(place) => set({ places: toggled(places, place) })}
        />
      )}
      {map && <TextField label="Add a hex by its number" value="" schema={limited(LIMITS.name)} onCommit={addHex} />}
      <Chips
        label="Progress clock"
        options={[[0, 'None'], ...CLOCKS.map((steps) => [steps, `${steps} steps`] as const)]}
        value={clock?.steps ?? 0}
        onPick={(steps) => (steps ? setSteps(steps) : set({ clock: undefined }))}
      />
      {clock && (
        <div class="pair">
          <NumberField label="Steps" value={clock.steps} schema={StepsSchema} onCommit={setSteps} />
          <NumberField
            label="Steps taken"
            value={clock.filled}
            schema={whole('The steps taken', 0, clock.steps)}
            onCommit={(filled) => set({ clock: { ...clock, filled } })}
          />
        </div>
      )}
      <NumberField
        label={`Reward, ${now.settings.coin}`}
        optional
        decimal
        step={0}
        value={reward ?? null}
        schema={AmountSchema}
        onCommit={(to) => set({ reward: to })}
      />
    </>
  );
}
