// The release build puts scripts/lib/fetch-packed-wasm.js in this file's place.

/** @param {string} address */
export const fetchWasm = (address) => fetch(address);
