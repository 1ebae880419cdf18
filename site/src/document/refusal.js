/** Input that cannot be used: why not, and what to do about it. */
export class Refused extends Error {
  /** @param {import("./types.js").Refusal} refusal */
  constructor(refusal) {
    super(refusal.cause);
    this.refusal = refusal;
  }
}

/**
 * @param {string} cause
 * @param {string} remedy
 */
export const refused = (cause, remedy) => new Refused({ cause, remedy });
