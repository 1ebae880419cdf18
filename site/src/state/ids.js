/** A random id, unique among tabs and visits. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
