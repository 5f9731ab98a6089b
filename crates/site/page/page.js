// What the rest of the page's code builds on. These files are joined into one classic script, since a browser loads
// no modules for a page that was opened from disk.

/** @typedef {wasm_bindgen.Player} Player */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Takes what the export put in the page: gzip, in Base64.
 * @param {string} id
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function takeEmbedded(id) {
  const holder = element(id, HTMLScriptElement);
  const letters = atob(holder.text);
  holder.remove();
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
