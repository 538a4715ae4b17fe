import type { JSX } from 'preact';
import { GmOnly } from '../../kit/GmOnly';
import type { Matter } from './matters';

export function wordsOf({ lead, name, words, gmOnly }: Matter): JSX.Element {
  return (
    <>
      {lead} {name && <bdi class="named">{name}</bdi>} {words} {gmOnly && <GmOnly brief />}
    </>
  );
}
