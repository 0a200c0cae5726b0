// Unpacks the program that is in the page, and starts it. This is in old syntax on purpose: a
// browser that is too old for the program must still be able to say so.

/** @returns {Promise<ArrayBuffer>} */
function unpack() {
  var text = atob(/** @type {HTMLElement} */ (document.getElementById("program")).textContent);
  var bytes = new Uint8Array(text.length);
  for (var at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  var packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function apologise() {
  /** @type {HTMLElement} */ (document.getElementById("cannot-run")).hidden = false;
}

try {
  // These are the newest things that the layout cannot do without.
  if (!CSS.supports("selector(:has(a)) and (height: 1dvh)")) throw new Error("too old");
  unpack()
    .then(function (program) {
      return wasm_bindgen({ module_or_path: program });
    })
    .catch(apologise);
  // eslint-disable-next-line no-unused-vars -- old browsers need a name here
} catch (error) {
  apologise();
}
