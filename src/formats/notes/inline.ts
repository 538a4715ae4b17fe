import { Lexer, type MarkedToken, type Token } from 'marked';
import { unescaped } from '../maps/markup';

// The words of one line of Markdown, without its emphasis, links and tags.

/** Other words in angle brackets are text, as in `<name>`. */
const TAG = /^<\/?(a|b|i|u|s|p|em|strong|span|div|font|small|big|sub|sup|mark|code|abbr|center|ul|ol|li)[\s/>]/i;
/** The time to match emphasis grows with the square of a line's marks. */
const MOST_MARKS = 200;

/** A tag that never closes is text too. */
function tagText(tag: string, line: string): string {
  if (/^<(br|img)\b/i.test(tag)) return /^<b/i.test(tag) ? ' ' : '';
  const name = TAG.exec(tag)?.[1];
  return name && line.includes(`</${name}>`) ? '' : tag;
}

function wordsOf(tokens: readonly Token[], line: string): string {
  return (tokens as MarkedToken[])
    .map((token, at) => {
      // "1d6*10 gp and 1d4*5 sp" is arithmetic.
      if (token.type === 'em' && /\d$/.test(tokens[at - 1]?.raw ?? '')) return token.raw;
      if (token.type === 'em' || token.type === 'strong' || token.type === 'link') return wordsOf(token.tokens, line);
      // What is struck out is no longer meant. One tilde is "about".
      if (token.type === 'del' && token.raw.startsWith('~~')) return '';
      if (token.type === 'codespan' || token.type === 'escape' || token.type === 'image') return token.text;
      if (token.type === 'html') return tagText(token.raw, line);
      return unescaped(token.raw);
    })
    .join('');
}

export function unmarked(markdown: string): string {
  const marks = markdown.match(/[*_`<[\\&~]/g)?.length ?? 0;
  return marks === 0 || marks > MOST_MARKS ? markdown : wordsOf(Lexer.lexInline(markdown), markdown).trim();
}
