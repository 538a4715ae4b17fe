import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import gm from '../../../docs/gm-guide.md?guide';
import player from '../../../docs/player-guide.md?guide';
import { link, route } from '../../app/route';
import { Link } from '../kit/Link';
import { Screen } from '../kit/Screen';
import './guide.css';

const GM = { id: 'gm', title: "GM's guide", html: gm };
const PLAYER = { id: 'player', title: "Player's guide", html: player };

/** `guide/gm/the-day` opens on that heading, inside a campaign or out of one. */
export function GuideScreen(): JSX.Element {
  const { key, rest } = route.value;
  const [id, heading] = rest;
  const [shown, other] = id === PLAYER.id ? [PLAYER, GM] : [GM, PLAYER];
  const base = key ? link('guide') : '#/guide';
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const target = heading && document.getElementById(heading);
    // The title stays at the top, and the first thing after it is where the text begins.
    if (target && text.current) text.current.parentElement?.scrollTo(0, target.offsetTop - text.current.offsetTop);
  }, [id, heading]);
  const contents = [...shown.html.matchAll(/<h3 id="(.+?)">(.+?)<\/h3>/g)]
    .map(([, to, words]) => `<a class="chip" href="${base}/${shown.id}/${to}">${words}</a>`)
    .join('');
  // It is our own text, and nothing of the user's is in it.
  const html = `<div class="chips">${contents}</div>${shown.html.replaceAll('href="#/guide', `href="${base}`)}`;
  return (
    <Screen title={shown.title} back={key ? link() : '#/campaigns'}>
      <div ref={text} class="guide stack" dangerouslySetInnerHTML={{ __html: html }} />
      <Link to={`${base}/${other.id}`} class="button">
        {other.title}
      </Link>
      <small>The files in docs/ come with Wayworn's source.</small>
    </Screen>
  );
}
