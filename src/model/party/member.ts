import type { Id } from '../values';
import { FIRST_GROUP } from './party';

/** A creature, a vehicle or a due. */
export interface Member {
  group?: Id | undefined;
}

export function groupIdOf({ group }: Member): Id {
  return group ?? FIRST_GROUP;
}

export function inGroup<T extends Member>(member: T, id: Id): T {
  const { group: _was, ...rest } = member;
  return (id === FIRST_GROUP ? rest : { ...rest, group: id }) as T;
}
