// Gets the wasm program, from the page itself, the cache or the network.

import { unpack } from "./unpack.js";

/**
 * @typedef {object} Source
 * @property {string} name the packed file's address
 * @property {number} size its bytes
 * @property {Cache | null} cache where to keep it
 */

/**
 * @param {Source} source
 * @param {(share: number) => void} progress
 * @returns {Promise<{module: WebAssembly.Module, kept: Promise<unknown>}>}
 */
export async function compile(source, progress) {
  // The unpacked copy spares a warm start the unpacking, and lets the browser
  // keep its compiled code.
  const unpackedName = `${source.name}.wasm`;
  try {
    const unpacked = await source.cache?.match(unpackedName);
    if (unpacked) return { module: await WebAssembly.compileStreaming(unpacked), kept: Promise.resolve() };
  } catch {
    // A damaged copy is replaced below.
  }
  try {
    const file = await read(source, progress);
    if (file.size !== source.size) throw new Error("the download was cut short, or was something else");
    const wasm = unpack(new Uint8Array(await file.arrayBuffer()));
    const module = await WebAssembly.compile(wasm);
    // Kept only now that it has compiled, so a school's login page never is.
    const kept = Promise.allSettled([
      source.cache?.put(source.name, new Response(file)),
      source.cache?.put(unpackedName, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })),
    ]);
    return { module, kept };
  } catch (error) {
    await source.cache?.delete(source.name);
    throw error;
  }
}

/** @param {Source} source */
export const packed = async (source) => (await read(source, () => {})).arrayBuffer();

/**
 * @param {Source} source
 * @param {(share: number) => void} progress
 */
async function read(source, progress) {
  const inline = document.getElementById("program")?.textContent;
  if (inline) {
    const text = atob(inline);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Blob([bytes]);
  }
  const response = (await source.cache?.match(source.name)) ?? (await fetch(source.name));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let got = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    got += part.value.length;
    progress(Math.min(1, got / source.size));
  }
  return new Blob(chunks);
}
