import type { JSX } from 'preact';
import { slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import { count } from '../../model/words';
import { waiting } from '../../rules/engine/dues';
import { daysToGo, stayName } from '../../rules/travel/endOfStay';
import { Choice } from './Step';

const staying = slice((now) => {
  const { stay } = groupOf(now);
  const toGo = stay && !waiting(now) ? daysToGo(now, stay) : 0;
  return stay && toGo > 0 && `The ${stayName(stay)} has ${count(toGo, 'day')} to go.`;
});

/** The other choice, while the primary button would carry on with a stay. */
export function Staying(): JSX.Element | null {
  return staying.value ? (
    <div class="with-button en-route">
      <small class="row-text">{staying.value}</small>
      <Choice class="button quiet" command={{ type: 'endStay' }}>
        End it here
      </Choice>
    </div>
  ) : null;
}
