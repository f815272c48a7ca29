// Compiles the wasm program while it downloads and unpacks.

import { fetchFile, unzip } from "./files.js";

const wasm = "application/wasm";

/** The unpacked copy spares a warm start the unpacking, and lets the browser keep its compiled code. */
const unpackedName = (/** @type {string} */ name) => `${name}.wasm`;

/**
 * Compiles the copy that the device holds. It gives nothing if there is none, or only a damaged one.
 * @param {string} name
 */
export async function compileHeld(name) {
  try {
    const unpacked = await caches.match(unpackedName(name));
    return unpacked && (await WebAssembly.compileStreaming(unpacked));
  } catch {
    return undefined;
  }
}

/**
 * @param {Cache | null} cache
 * @param {string} name
 * @param {(bytes: number) => void} progress
 * @returns {Promise<{module: WebAssembly.Module, keep: () => Promise<unknown>}>}
 */
export async function compile(cache, name, progress) {
  const held = await (window.earlyProgram ?? compileHeld(name));
  if (held) return { module: held, keep: async () => {} };
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let got = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      chunks.push(chunk);
      progress((got += chunk.length));
      next.enqueue(chunk);
    },
  });
  try {
    const download = /** @type {ReadableStream} */ ((await fetchFile(cache, name)).body);
    const module = await WebAssembly.compileStreaming(unzip(download.pipeThrough(counter), wasm));
    const keep = () => {
      const file = new Blob(chunks.splice(0));
      return Promise.allSettled([cache?.put(name, new Response(file)), cache?.put(unpackedName(name), unzip(file.stream(), wasm))]);
    };
    return { module, keep };
  } catch (error) {
    await cache?.delete(name);
    throw error;
  }
}
