import { computed } from '@preact/signals';
import { BookOpen, Dice5, Map as MapIcon, QrCode, Sun, User, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, isPlayer } from '../../app/session';
import { Link } from '../kit/Link';
import { stepByStep } from '../player/following';
import { openDice } from '../site/sheets';

const DAY = ['day', 'Day', Sun] as const;
const MAP = ['map', 'Map', MapIcon] as const;
const JOURNAL = ['journal', 'Journal', BookOpen] as const;
const GM_TABS = [DAY, ['party', 'Party', Users], MAP, JOURNAL] as const;
const PLAYER_TABS = [['sheet', 'Sheet', User], DAY, MAP, JOURNAL, ['table', 'Table', QrCode]] as const;

const DICE = (
  <button type="button" aria-haspopup="dialog" onClick={openDice}>
    <Dice5 size={21} />
    Dice
  </button>
);

const isToldOfMap = computed(() => (campaign.value.player.table?.maps.length ?? 0) > 0);

export function Tabs({ screen: shown }: { screen: string }): JSX.Element {
  const stepping = stepByStep.value === 'on' || shown === 'day';
  const tabs = isPlayer.value
    ? PLAYER_TABS.filter((tab) => (tab !== DAY || stepping) && (tab !== MAP || isToldOfMap.value))
    : GM_TABS;
  return (
    <nav class="tabs">
      {tabs.map(([screen, name, Icon]) => (
        <Link key={screen} to={link(screen)} current={shown === screen}>
          <Icon size={21} />
          {name}
        </Link>
      ))}
      {!isPlayer.value && DICE}
    </nav>
  );
}
