import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import type { Detail } from '../../model/settings';
import { DETAILS } from '../../model/settings';
import { toggled } from '../../model/values';
import { capital } from '../../model/words';
import { DiceSchema } from '../../model/world/tables';
import { distanceDice } from '../../rules/world/details';
import { Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { choose, enter, tableLink } from './controls';

const HINTS: Record<Detail, string> = {
  distance: 'Halved at night, and again in weather that hinders Navigation',
  surprise: 'Who is caught off guard',
  mood: 'From hostile to friendly',
  doing: 'What it is doing when met',
};

export function EncounterDetails(): JSX.Element {
  const now = campaign.value;
  const { details } = now.settings;
  return (
    <Section title="What comes with it">
      {DETAILS.map((detail) => (
        <div key={detail} class="stack tight">
          <Toggle
            label={capital(detail)}
            hint={HINTS[detail]}
            value={details.includes(detail)}
            onChange={() => choose({ details: toggled(details, detail) })}
          />
          {details.includes(detail) && detail !== 'distance' && (
            <div class="list">
              <Row
                to={tableLink('encounterTables', detail)}
                title={`The “${detail}” table`}
                hint={
                  detail in now.encounterTables
                    ? 'Yours. Delete it for the built-in one'
                    : 'Built in, until you edit it'
                }
              />
            </div>
          )}
          {details.includes(detail) && detail === 'distance' && (
            <details>
              <summary>Dice for each terrain, in tens of feet</summary>
              <div class="pair">
                {inOrder(now.terrains).map(({ id, name }) => (
                  <TextField
                    key={id}
                    label={name}
                    value={distanceDice(now, id)}
                    schema={DiceSchema}
                    onCommit={(dice) => enter(({ distances }) => ({ distances: { ...distances, [id]: dice } }))}
                  />
                ))}
              </div>
            </details>
          )}
        </div>
      ))}
    </Section>
  );
}
