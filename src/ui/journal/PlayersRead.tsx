import type { JSX } from 'preact';

export function PlayersRead({ words }: { words: string }): JSX.Element {
  return (
    <small class="players-read">
      The players read: <bdi>{words}</bdi>
    </small>
  );
}
