import type { JSX } from 'preact';
import { Screen } from '../kit/Screen';

export function ImportScreen(): JSX.Element {
  return (
    <Screen title="Import" back="#/campaigns">
      <p class="empty">Nothing can be imported yet.</p>
    </Screen>
  );
}
