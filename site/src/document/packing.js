/** A document in a link: its format, a dot, and its JSON, deflated and in base64. */

import { fromBase64 } from "./from-base64.js";
import { Refused, refused } from "./refusal.js";
import { toBase64 } from "./to-base64.js";
import { parseDocument, tooNew } from "./validation.js";

const UNPACKED_BYTES = 4_000_000;

/** @param {object} document */
export async function packDocument(document) {
  const bytes = new Blob([JSON.stringify(document)]).stream();
  const packed = new Response(bytes.pipeThrough(new CompressionStream("deflate")));
  return `1.${await toBase64(await packed.blob())}`;
}

/**
 * Stops as soon as the output passes the limit, so a small link cannot fill the memory.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function inflate(bytes) {
  const SLICE = 4096;
  let [offset, size] = [0, 0];
  const slices = new ReadableStream({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(offset, offset + SLICE));
      offset += SLICE;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > UNPACKED_BYTES) {
      throw refused(
        `This link unpacks to more than ${UNPACKED_BYTES / 1e6} MB, which is too much for a link.`,
        "Ask its author for a document file.",
      );
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** @param {string} packed */
export async function unpackDocument(packed) {
  const [format, body = ""] = packed.split(".");
  if (Number(format) > 1) throw tooNew("link");
  try {
    // The deflate stream ends in a checksum, so a missing or changed character is noticed.
    return parseDocument(await inflate(fromBase64(body)));
  } catch (caught) {
    if (caught instanceof Refused) throw caught;
    throw refused(
      "This link is cut off or damaged.",
      "Copy the whole of it, or ask its author for a document file.",
    );
  }
}
