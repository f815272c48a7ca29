// Gets the app's gzipped files, from the page itself, the cache or the network.

/** The host has no such file. Publishing a new version may remove those of the old one. */
export class MissingFile extends Error {}

/** @param {string} name */
function download(name) {
  const early = window.earlyDownload;
  if (early?.name !== name) return fetch(name);
  delete window.earlyDownload;
  return early.response;
}

/**
 * @param {Cache | null} cache
 * @param {string} name
 */
export async function fetchFile(cache, name) {
  const inline = document.getElementById(name)?.textContent;
  if (inline) {
    const text = atob(inline);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Response(bytes);
  }
  const response = (await cache?.match(name)) ?? (await download(name));
  if (response.ok) return response;
  const cause = `the server answered ${response.status}`;
  throw response.status === 404 ? new MissingFile(cause) : new Error(cause);
}

/**
 * @param {ReadableStream} packed
 * @param {string} type
 */
export const unzip = (packed, type) => new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });

/**
 * Gives a file once gzip's checksum has passed it, and only then keeps it, so
 * that a school's login page never is.
 * @param {Cache | null} cache
 * @param {string} name
 */
export async function checkedFile(cache, name) {
  const packed = await (await fetchFile(cache, name)).blob();
  const plain = await unzip(packed.stream(), "").blob();
  await cache?.put(name, new Response(packed)).catch(() => {});
  return { packed, plain };
}
