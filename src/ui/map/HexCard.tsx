import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Scene } from '../../model/campaign';
import { leftGroups } from '../../model/groups';
import type { Hex } from '../../model/map/hex';
import type { Feature } from '../../model/map/hexKey';
import { UNTOLD } from '../../model/map/knownMap';
import { isKnown, knownKey, type MapLayers } from '../../model/map/mapLayers';
import { capital, listed } from '../../model/words';
import { threadOf, threadsAt } from '../../model/world/threads';
import { memberName, membersOf } from '../../rules/travel/leftBehind';
import { GmOnly } from '../kit/GmOnly';
import { Prose } from '../place/KeyText';
import { openThread } from '../threads/openThread';
import { hexFacts, hexTitle } from './hexWords';
import { MARKS } from './marks';

export function Mark({ name }: { name: keyof typeof MARKS }): JSX.Element {
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={MARKS[name]} />
    </svg>
  );
}

function featureName({ name, kind }: Feature): string {
  return name === UNTOLD ? `${kind === 'other' ? 'Something' : capital(kind)} (described in the table file)` : name;
}

interface Props {
  campaign: Scene;
  layers: MapLayers;
  hex: Hex;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function HexCard({ campaign, layers, hex, onClose, children }: Props): JSX.Element {
  const [key, fog] = [layers.key(hex) ?? {}, layers.fog(hex) ?? 0];
  const { name, text, features = [], notes } = key;
  return (
    <section class="hex-card stack tight">
      <div class="title">
        <div class="row-text">
          <h3>
            {hexTitle(campaign, layers, hex)}
            {name && ' · '}
            <bdi>{name}</bdi>
          </h3>
          <small>
            {name && !knownKey(key, fog).name && <GmOnly />} {capital(hexFacts(campaign, layers, hex).join(' · '))}
          </small>
        </div>
        {onClose && (
          <button type="button" class="icon" aria-label="Close the hex" onClick={onClose}>
            <X />
          </button>
        )}
      </div>
      {text && (
        <p class="aloud">
          <Prose text={text} map={layers.map} />
        </p>
      )}
      {features.map((feature, index) => (
        <p key={index} class="feature">
          <Mark name={feature.kind} />
          <span dir="auto">
            {featureName(feature)} {feature.sight === 'landmark' && <span class="tag">Landmark</span>}
            {feature.sight === 'hidden' && <span class="tag">{isKnown(feature, fog) ? 'Found' : 'Hidden'}</span>}{' '}
            {!isKnown(feature, fog) && <GmOnly />}
          </span>
        </p>
      ))}
      {leftGroups(campaign)
        .filter(({ at }) => at?.map === layers.map.id && at.hex === hex)
        .map((left) => (
          <p key={left.id} class="feature">
            <Mark name="left" />
            <span>
              Left on day {left.day}: {listed(membersOf(campaign, left).map(memberName))}
            </span>
          </p>
        ))}
      {threadsAt(campaign, `${layers.map.id}/${hex}`).map((id) => (
        <button key={id} type="button" class="feature pinned" onClick={() => openThread(id)}>
          <Mark name="thread" /> <span dir="auto">{threadOf(campaign, id)?.name}</span>
        </button>
      ))}
      {notes && (
        <p class="feature">
          <Mark name="note" />
          <span>
            <GmOnly /> <Prose text={notes} map={layers.map} />
          </span>
        </p>
      )}
      {children}
    </section>
  );
}
