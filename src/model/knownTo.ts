import * as v from 'valibot';

/**
 * The one mark of who knows a thing (C15). Whatever has no mark is the GM's.
 *
 * - `gm`: nobody else, until the GM tells them.
 * - `onSight`: written for the players, who learn it when they come near enough.
 * - `all`: it has been told.
 */
export const KnownToSchema = v.picklist(['gm', 'onSight', 'all']);
export type KnownTo = v.InferOutput<typeof KnownToSchema>;
