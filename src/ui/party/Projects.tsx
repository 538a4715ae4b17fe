import type { JSX } from 'preact';
import type { Creature } from '../../model/party/creature';
import { amount } from '../../model/words';
import { openProject } from '../day/sheets';
import { Add } from '../kit/Add';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';

export function Projects({ creature: { id, projects } }: { creature: Creature }): JSX.Element {
  return (
    <Section title="Crafting" aside={<Add what="a project" onClick={() => openProject(id, {})} />}>
      {projects.length > 0 && (
        <div class="list">
          {projects.map((project) => (
            <Row
              key={project.id}
              title={project.name}
              hint={project.magic ? 'Magic' : 'Mundane'}
              value={project.daysLeft > 0 ? `${amount(project.daysLeft)} d left` : 'Finished'}
              onClick={() => openProject(id, project)}
            />
          ))}
        </div>
      )}
    </Section>
  );
}
