// Node has WebAssembly, but only the DOM's type library declares it.
export type WasmModule = object;

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

export const Wasm = Reflect.get(globalThis, "WebAssembly") as {
  compile(bytes: Uint8Array): Promise<WasmModule>;
  readonly Memory: new (pages: { initial: number; maximum: number }) => WasmMemory;
};
