/** Base64, written in its URL-safe alphabet and read in either. */

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const url = String(reader.result);
      const plain = url.slice(url.lastIndexOf(",") + 1);
      resolve(plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    };
    reader.readAsDataURL(blob);
  });
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
