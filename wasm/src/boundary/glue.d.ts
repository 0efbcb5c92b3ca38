/** What Emscripten builds from wasm/bindings. */
declare module 'tilewright-glue' {
  export interface Glue {
    HEAPU8: Uint8Array;
    HEAP32: Int32Array;
    shortTapeAddress(): number;
    copyIn(target: number): void;
    copyRowsIn(target: number, start: number, stride: number, width: number, height: number): void;
    copyOut(tag: number, source: number, size: number): void;
    [boundFunction: string]: unknown;
  }

  export default function createGlue(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Glue>;
}
