declare module '*?chunk' {
  const url: string;
  export default url;
}

declare module '*.woff2?small' {
  const base64: string;
  export default base64;
}
