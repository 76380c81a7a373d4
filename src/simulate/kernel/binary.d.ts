declare module 'virtual:kernel' {
  /** The folder wasm/ compiled by vite.kernel.ts, in base 64. */
  const binary: string;
  export default binary;
}
