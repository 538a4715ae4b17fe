/** See `tools/guides.ts`. */
declare module '*.md?guide' {
  const html: string;
  export default html;
}
