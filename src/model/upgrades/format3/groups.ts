import { mapValues } from '../../values';
import { type Old, remembered } from '../old';
import type { Step } from './step';

type All = Record<string, Old>;
type Seats = Record<string, string>;

interface OldLeft extends Old {
  creatures: string[];
  vehicles: string[];
  partWay: { to: number; along: number; total: number } | null;
}

const NONE: All = {};

function leftWith(left: All, id: string): string | undefined {
  const holds = ({ creatures, vehicles }: OldLeft): boolean => creatures.includes(id) || vehicles.includes(id);
  return Object.keys(left).find((place) => holds(left[place] as OldLeft));
}

const member = remembered((old: Old, group: string | undefined): Old => (group ? { ...old, group } : old));
const placed = remembered((all: All, left: All) => mapValues(all, (one, id) => member(one, leftWith(left, id))));

/** What was left behind listed its creatures and vehicles. Now each of those names its group. */
export const members: Step = {
  campaign: ({ creatures = NONE, vehicles = NONE, leftBehind = NONE }) => ({
    creatures: placed(creatures, leftBehind),
    vehicles: placed(vehicles, leftBehind),
  }),
};

const HERE = { terrain: 'plains', way: 'land' };
const each = (fields: string, value: unknown): Old => Object.fromEntries(fields.split(' ').map((one) => [one, value]));

/** What a group that has never been played holds. */
const IDLE = {
  ...each('dawn awake travelled hexes along strays restLeft stoppedAt', 0),
  ...each('weather gait turning spot arrived cameFrom route leader astray adrift corrected board stay', null),
  ...each('wind animalsSuffer slowed secretly camped sheltered fortified', false),
  ...each('spent hauled untold boarders preparations watch blocks grid', []),
  ...each('carried chores busyUntil lastBreak', {}),
  phase: 'left',
  pace: 1000,
  here: HERE,
  shore: 'plains',
};

function seatsOf(party: Old | undefined, left: All, group: string | undefined): Seats {
  return Object.fromEntries(
    Object.entries((party?.seats ?? {}) as Seats).filter(([id]) => leftWith(left, id) === group),
  );
}

function leftGroup(old: Old, seats: Seats): Old {
  const { id, order, day, at, partWay, sources, selfFed } = old as OldLeft;
  const crossing = partWay && {
    move: { ...HERE, to: partWay.to },
    left: Math.max(0, partWay.total - partWay.along),
    total: Math.max(1, partWay.total),
  };
  return { ...IDLE, id, order, day, at, crossing, seats, left: sources, selfFed };
}

const allGroups = remembered(
  (parties: All, left: All): All => ({
    ...mapValues(parties, (party) => ({ ...party, order: 0, seats: seatsOf(party, left, undefined) })),
    ...mapValues(left, (old, id) => leftGroup(old, seatsOf(Object.values(parties)[0], left, id))),
  }),
);

const about = remembered(
  ({ party, ...rest }: Old): Old => ({ ...rest, ...(party !== undefined && { inView: party }) }),
);

/** Groups were `parties` and `leftBehind`, and the one in view was `about.party`. */
export const groups: Step = {
  campaign: (old) => ({
    groups: allGroups(old.parties ?? NONE, old.leftBehind ?? NONE),
    parties: undefined,
    leftBehind: undefined,
    about: old.about && about(old.about),
  }),
};
