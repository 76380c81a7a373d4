declare module 'virtual:kernel' {
  /** The folder wasm/ compiled by plugin.ts, in base 64. */
  const binary: string;
  export default binary;
}
