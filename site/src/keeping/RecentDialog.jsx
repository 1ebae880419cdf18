/** The work that this device holds, to reopen or to forget. */

import { useEffect, useRef, useState } from "preact/hooks";
import { openingId } from "../state/document.js";
import { obstacle } from "../state/keeping.js";
import { closeDialog } from "../state/messages.js";
import { Dialog } from "../ui/Dialog.jsx";
import { openOriginal } from "./address.js";
import { saveAll } from "./autosave.js";
import { describeTime } from "./dates.js";
import { forget } from "./forgetting.js";
import { reopen } from "./kept-work.js";
import { listenToOtherTabs } from "./other-tabs.js";
import { heldDraft, listWork } from "./versions.js";
import { whereWorkIsKept } from "./where-kept.js";
import "./RecentDialog.css";

/** @import {Summary} from "./database.js" */

const MEGABYTE = 1e6;

/** @param {{summary: Summary, onForget: () => void}} props */
function Item({ summary: { key, title, detail, time, place, fileBytes }, onForget }) {
  const isOpen = heldDraft(key)?.id === openingId.value;
  const when = describeTime(time);
  const facts = [
    `Changed ${when}`,
    detail,
    fileBytes >= MEGABYTE && `${Math.round(fileBytes / MEGABYTE)} MB`,
    place && "in an embed",
  ];
  const open = () => {
    closeDialog();
    reopen(key);
  };
  return (
    <li>
      <div>
        <b>{title}</b>
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {isOpen ? (
        <span class="hint">On screen</span>
      ) : (
        <button
          type="button"
          class="button small"
          aria-label={`Open ${title}, changed ${when}`}
          onClick={open}
        >
          Open
        </button>
      )}
      <button
        type="button"
        class="button quiet small"
        aria-label={`Forget ${title}, changed ${when}`}
        onClick={onForget}
      >
        Forget
      </button>
    </li>
  );
}

export default function RecentDialog() {
  const [list, setList] = useState(/** @type {Summary[] | null} */ (null));
  const [forgotten, setForgotten] = useState(
    /** @type {{name: string, undo: () => Promise<unknown>}[]} */ ([]),
  );
  const status = useRef(/** @type {HTMLDivElement | null} */ (null));
  const queue = useRef(Promise.resolve());

  /**
   * Do one thing at a time, and then show what is left.
   * @param {() => Promise<unknown>} job
   */
  const run = (job) => {
    queue.current = queue.current.then(job).then(listWork).then(setList);
  };
  useEffect(() => {
    const refresh = () => run(async () => void saveAll());
    refresh();
    return listenToOtherTabs(refresh);
  }, []);

  /** @param {Summary} [only] */
  const remove = (only) =>
    run(async () => {
      const chosen = (await listWork()).filter(({ key }) => !only || key === only.key);
      if (!chosen.length) return;
      const undo = await forget(
        chosen.map(({ key }) => key),
        openOriginal,
        !only,
      );
      setForgotten((earlier) => [
        ...earlier,
        { name: only ? `“${only.title}”` : "all work", undo },
      ]);
      status.current?.focus();
    });

  const last = forgotten.at(-1);
  const undoLast = () => {
    setForgotten(forgotten.slice(0, -1));
    status.current?.focus();
    if (last) run(last.undo);
  };

  return (
    <Dialog title="Recent work">
      <p>
        {whereWorkIsKept.value}{" "}
        {!obstacle.value &&
          "It stays until you forget it, and anyone who uses this browser can open it."}
      </p>
      <div ref={status} class="forgotten" role="status" tabIndex={-1}>
        {last && (
          <div class="notice cluster">
            <p>Forgot {last.name}. You can undo that until you close this list.</p>
            <button type="button" class="button small" onClick={undoLast}>
              Undo
            </button>
          </div>
        )}
      </div>
      {list?.length === 0 && <p class="hint">There is no work here.</p>}
      {list && list.length > 0 && (
        <>
          <ul class="recent">
            {list.map((summary) => (
              <Item key={summary.key} summary={summary} onForget={() => remove(summary)} />
            ))}
          </ul>
          <div>
            <button type="button" class="button" onClick={() => remove()}>
              Forget all
            </button>
          </div>
        </>
      )}
      <p class="hint">
        A browser may clear what sites keep: a private window when it closes, and Safari after a
        week without a visit. For work that matters, also get a link or save a file.
      </p>
    </Dialog>
  );
}
