// Gets the wasm program, from the page itself, the cache or the network.

/**
 * @typedef {object} Source
 * @property {string} name the gzipped file's address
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
  const unpackedName = source.name.replace(/\.gz$/, "");
  try {
    const unpacked = await source.cache?.match(unpackedName);
    if (unpacked) return { module: await WebAssembly.compileStreaming(unpacked), kept: Promise.resolve() };
  } catch {
    // A damaged copy is replaced below.
  }
  try {
    const file = await read(source, progress);
    const wasm = (await isGzip(file)) ? await through(file, new DecompressionStream("gzip")) : file;
    const module = await WebAssembly.compile(await wasm.arrayBuffer());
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

/**
 * The program gzipped, even from a host that unpacks it on the way.
 * @param {Source} source
 */
export async function packed(source) {
  const file = await read(source, () => {});
  return ((await isGzip(file)) ? file : await through(file, new CompressionStream("gzip"))).arrayBuffer();
}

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

/** @param {Blob} file */
async function isGzip(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/**
 * @param {Blob} file
 * @param {CompressionStream | DecompressionStream} transform
 */
const through = (file, transform) => new Response(file.stream().pipeThrough(transform)).blob();
