/** The link that a dialog shows, kept in step with the document. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../document/refusal.js";
import { DownloadError } from "../runtime/assets.js";
import { readHosted } from "./hosted.js";
import { hostedFragment, readingOf } from "./hosted-link.js";
import { wholeFragment } from "./make-links.js";

/** @import {Work} from "../document/types.js" */

/** @typedef {{fragment?: string | null, tooLong?: boolean, fault?: string}} Link */

/** The hosted file is looked for once the typing of its address has stopped for this long. */
const CHECK_AFTER_MS = 400;

/**
 * The link to some work, by way of a hosted file if it is too long without one.
 * @param {Work} shared
 * @param {string} path
 * @param {number} checks Counts the times that the author has asked to look for the file again.
 */
export function useLink(shared, path, checks) {
  const [link, setLink] = useState(/** @type {Link} */ ({}));
  const hosted = useRef({ name: "", work: /** @type {Promise<Work> | null} */ (null) });
  useEffect(() => {
    let wanted = true;
    /** @returns {Promise<Link>} */
    async function make() {
      const fragment = await wholeFragment(shared);
      if (fragment || !path) return { fragment, tooLong: !fragment };
      const name = `${checks} ${path}`;
      if (hosted.current.name !== name || !hosted.current.work) {
        if (wanted) setLink({ tooLong: true });
        await new Promise((resolve) => setTimeout(resolve, CHECK_AFTER_MS));
        if (!wanted) return {};
        hosted.current = { name, work: readHosted(path, readingOf(shared)) };
      }
      const file = /** @type {Work} */ (await hosted.current.work);
      return { fragment: await hostedFragment(shared, path, file), tooLong: true };
    }
    make()
      .catch((caught) => {
        if (caught instanceof DownloadError) return { tooLong: true, fault: caught.message };
        if (!(caught instanceof Refused)) throw caught;
        return { tooLong: true, fault: `${caught.message} ${caught.refusal.remedy ?? ""}` };
      })
      .then((made) => wanted && setLink(made));
    return () => {
      wanted = false;
    };
  }, [shared, path, checks]);
  return link;
}
