/**
 * A blob's bytes in base64, in the URL-safe alphabet and without padding.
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
