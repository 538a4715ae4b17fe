import { type ComponentChild, Fragment, h, options } from 'preact';
import { byDirection, isolated, RIGHT_TO_LEFT } from '../../../model/direction';

/** These hold only the user's own text, or are the marks made here. So does whatever has a `dir`. */
const LEFT_ALONE = /^(bdi|textarea|our-line|their-words)$/;
const PLAIN_ONLY = /^(option|text|title)$/;

function runsRightToLeft(child: unknown): boolean {
  return typeof child === 'string' ? RIGHT_TO_LEFT.test(child) : Array.isArray(child) && child.some(runsRightToLeft);
}

/** Neighbouring words become one element, so that a flex or grid box still takes them as one item. */
function setApart(children: ComponentChild, plain: boolean): ComponentChild {
  const all = Array.isArray(children) ? [...children] : [children];
  const isWords = (child: unknown): boolean => typeof child === 'string' || typeof child === 'number';
  // Each child keeps its place, since Preact tells children apart by it.
  for (let at = all.length - 1, next = -1; at >= 0; at--) {
    if (isWords(all[at]) && next >= 0) [all[at], all[next]] = [`${all[at]}${all[next]}`, null];
    if (isWords(all[at])) next = at;
    else if (all[at]) next = -1;
  }
  return all.map((child) => {
    if (!runsRightToLeft(child)) return child;
    if (Array.isArray(child)) return setApart(child, plain);
    if (plain) return isolated(child);
    return h('our-line', null, ...byDirection(child).map((part, at) => (at % 2 ? h('their-words', null, part) : part)));
  });
}

/** Sets right-to-left words apart in everything that is drawn from now on. What is copied or read aloud is unchanged. */
export function isolateNames(): void {
  const before = options.vnode;
  options.vnode = (vnode) => {
    const { type } = vnode;
    const props = vnode.props as { children?: ComponentChild; dir?: string };
    const tag = typeof type === 'string' ? type : '';
    if ((tag || type === Fragment) && runsRightToLeft(props.children) && !props.dir && !LEFT_ALONE.test(tag))
      props.children = setApart(props.children, PLAIN_ONLY.test(tag));
    before?.(vnode);
  };
}
