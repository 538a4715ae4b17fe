import { signal, useSignal } from '@preact/signals';
import { Brush as BrushIcon, CloudFog, Eraser, PaintBucket, Route, SquarePen, Waves } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { type Hex, hexLine, isOn, neighbours } from '../../model/map/hex';
import type { HexMap } from '../../model/map/map';
import type { MapLayers } from '../../model/map/mapLayers';
import type { Id } from '../../model/values';
import { capital } from '../../model/words';
import type { Draft } from '../../rules/engine/draft';
import { drawLink, eraseLinks, paint, patchAround, setFog } from '../../rules/travel/map/painting';
import type { FogLevel } from '../../rules/world/fog';
import { Chips } from '../kit/choices';
import { Glyph } from '../kit/Glyph';
import { setter } from '../kit/setter';
import { Board } from './Board';
import { HexCanvas } from './canvas/HexCanvas';
import { redraw } from './changing';
import { FOG_CHOICES, openHex } from './HexSheet';
import { spokenHex } from './hexWords';
import { useScene } from './useScene';

const TOOLS = {
  brush: [BrushIcon, 'Drag to paint. Two fingers move the map.'],
  fill: [PaintBucket, 'Tap to repaint a whole patch of one terrain.'],
  road: [Route, 'Drag along the road, or tap its hexes in turn.'],
  river: [Waves, 'Drag the way it flows, or tap its hexes from the source down.'],
  erase: [Eraser, 'Drag along a road or river, or tap a hex to clear it of both.'],
  fog: [CloudFog, 'Drag to set what the players know.'],
  key: [SquarePen, 'Tap a hex for its name, features, notes and danger.'],
} as const;
type Tool = keyof typeof TOOLS;

const tool = signal<Tool>('brush');
const terrain = signal<Id | null>('forest');
const fog = signal<FogLevel>('seen');
const wide = signal(false);

function use(draft: Draft, layers: MapLayers, hexes: Hex[]): string {
  const brushed = wide.value ? [...new Set(hexes.flatMap((hex) => [hex, ...neighbours(hex)]))] : hexes;
  switch (tool.value) {
    case 'road':
    case 'river':
      return drawLink(draft, layers, tool.value, hexes);
    case 'erase':
      return eraseLinks(draft, layers, hexes);
    case 'fog':
      return setFog(draft, layers, brushed, fog.value);
    default:
      return paint(
        draft,
        layers,
        tool.value === 'fill' ? patchAround(layers, hexes[0] as Hex) : brushed,
        terrain.value,
      );
  }
}

interface Props {
  map: HexMap;
  beside?: boolean;
  onDone: () => void;
  children: ComponentChildren;
}

export function EditBoard({ map, beside, onDone, children }: Props): JSX.Element {
  const painting = tool.value === 'brush' || tool.value === 'fill';
  const linking = tool.value === 'road' || tool.value === 'river';
  const scene = useScene(campaign.value, map, 'gm', painting);
  /** Where a link that is being tapped out has got to. */
  const end = useSignal<Hex | null>(null);
  const apply = (hexes: Hex[]): Promise<boolean> => redraw(map, (draft, layers) => use(draft, layers, hexes));
  const tap = (hex: Hex): void => {
    const from = end.value;
    if (linking) end.value = from === hex ? null : hex;
    if (tool.value === 'key') openHex(map, hex);
    else if (!linking) void apply([hex]);
    else if (from !== null) void apply(hexLine(from, hex).filter((through) => isOn(map.grid, through)));
  };
  const { palette } = scene;
  const colours = {
    brush: terrain.value ? scene.look(terrain.value).colour : palette.card,
    road: palette.track,
    river: palette.river,
    erase: palette.accent,
    fog: palette.edge,
  };
  const colour = tool.value === 'fill' || tool.value === 'key' ? null : colours[tool.value];
  const size = (
    <button type="button" class="chip" aria-pressed={wide.value} onClick={() => setter(wide)(!wide.value)}>
      Wide brush
    </button>
  );
  const panel = (
    <>
      <fieldset class="tools" aria-label="Tool">
        {Object.entries(TOOLS).map(([name, [Icon]]) => (
          <button
            key={name}
            type="button"
            aria-pressed={tool.value === name}
            onClick={() => {
              [tool.value, end.value] = [name as Tool, null];
            }}
          >
            <Icon size={20} />
            {capital(name)}
          </button>
        ))}
      </fieldset>
      {painting && (
        <fieldset class="tools terrains" aria-label="Terrain">
          {[...inOrder(campaign.value.terrains), null].map((one) => (
            <button
              key={one?.id}
              type="button"
              aria-pressed={terrain.value === (one?.id ?? null)}
              onClick={() => setter(terrain)(one?.id ?? null)}
            >
              <Glyph name={one ? scene.look(one.id).glyph : 'well'} />
              <span>{one?.name ?? 'None'}</span>
            </button>
          ))}
        </fieldset>
      )}
      {tool.value === 'fog' && (
        <Chips bare label="The players' knowledge" options={FOG_CHOICES} value={fog.value} onPick={setter(fog)} />
      )}
      <div class="with-button">
        <small class="row-text">{TOOLS[tool.value][1]}</small>
        {(tool.value === 'brush' || tool.value === 'fog') && size}
      </div>
    </>
  );
  const { at } = group.value;
  return (
    <Board beside={beside} panel={panel} action={{ label: 'Done', run: onDone }}>
      <HexCanvas
        scene={scene}
        pins={{ party: at?.map === map.id ? at.hex : undefined, picked: end.value }}
        brush={colour ? { colour, line: linking || tool.value === 'erase', onDone: apply } : undefined}
        onTap={tap}
        onHold={(hex) => openHex(map, hex)}
        describe={(hex) => spokenHex(campaign.value, scene, hex)}
      >
        {children}
      </HexCanvas>
    </Board>
  );
}
