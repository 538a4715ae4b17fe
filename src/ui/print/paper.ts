import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './print.css';

// Screens draw only what is in view, so printing uses a separate page that is rendered beside the app.

/** What the screen would print, and then what the sheet over it would. */
const drawers: { current: () => JSX.Element }[] = [];
const paper = Object.assign(document.createElement('div'), { className: 'paper' });

function draw(): void {
  const page = drawers.at(-1)?.current();
  if (!page) return;
  render(page, paper);
  document.body.prepend(paper);
}
addEventListener('beforeprint', draw);

/** While the component is shown, printing gives this page. Returns the way to print it now. */
export function usePaper(page: () => JSX.Element): () => void {
  const drawer = useRef(page);
  drawer.current = page;
  useLayoutEffect(() => {
    drawers.push(drawer);
    // Not on `afterprint`, which a phone can send while its preview is still reading the page.
    return () => {
      drawers.splice(drawers.indexOf(drawer), 1);
      render(null, paper);
      paper.remove();
    };
  }, []);
  return () => {
    draw();
    print();
  };
}
