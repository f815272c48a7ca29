/** Go's own wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Runs the program up to its first wait. The promise settles when it exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}
