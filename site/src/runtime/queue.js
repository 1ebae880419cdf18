// Jobs that must not overlap.

/** Returns a function that runs each job after the earlier ones, whether or not they failed. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
