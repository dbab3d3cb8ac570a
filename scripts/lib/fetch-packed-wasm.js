// Static hosts offer only gzip, and xz makes the wasm a fifth smaller, so the page unpacks it as it arrives.

import { XzReadableStream } from "xz-decompress";

/** @param {string} address */
export async function fetchWasm(address) {
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} is not there`);
  return new Response(new XzReadableStream(body), { headers: { "Content-Type": "application/wasm" } });
}
