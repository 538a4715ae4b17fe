/** Where a row's first phrase ends: at a stop, a dash, a new line or the start of an aside. "(5)" is only a number. */
const END_OF_PHRASE = /[.,;:!?…](?!\d)|[。，、；：！？—\n[{<|#]|\s-+\s|–(?!\d)|\s\/+\s|%%|\((?!\d+\))/u;

/** What the party has met, without the rest of the row (C15): "5 bandits. They work for the mayor" gives "5 bandits". */
export function whatIsMet(row: string): string {
  const [phrase = ''] = row.trim().split(END_OF_PHRASE);
  return phrase.trim() || 'Something';
}
