// The benchmark's baseline: the least that an app on these libraries does before it can show a button.
import { signal } from '@preact/signals';
import Dexie from 'dexie';
import { h, render } from 'preact';

const db = new Dexie('shell');
db.version(1).stores({ rows: 'key' });
const rows = signal<number | null>(null);

render(
  h(() => rows.value !== null && h('button', { 'data-testid': 'primary' }, `${rows.value} rows`), {}),
  document.body,
);
db.table('rows')
  .count()
  .then((count) => {
    rows.value = count;
    void navigator.serviceWorker.register('./sw.js');
  });
