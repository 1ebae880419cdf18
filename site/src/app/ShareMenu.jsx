import { embedded } from "../state/display.js";
import { work } from "../state/document.js";
import { showDialog } from "../state/messages.js";
import { lazy, withChunk } from "../ui/lazy.jsx";
import { Menu, MenuGroup, MenuItem } from "../ui/Menu.jsx";

const ShareDialog = lazy(() => import("../sharing/ShareDialog.jsx"));
const EmbedDialog = lazy(() => import("../sharing/EmbedDialog.jsx"));
const ExportItems = lazy(() => import("../export/ExportItems.jsx"));

const saveFile = () =>
  withChunk(
    () => import("../sharing/make-links.js"),
    ({ saveDocument }) => saveDocument(work.peek()),
  );

export const ShareMenu = () => (
  <Menu label="Share">
    <MenuGroup label="This document">
      <MenuItem onSelect={() => showDialog(<ShareDialog />)}>Get a link…</MenuItem>
      {!embedded.value && (
        <MenuItem onSelect={() => showDialog(<EmbedDialog />)}>Embed in a course page…</MenuItem>
      )}
      <MenuItem onSelect={saveFile} hint=".json">
        Save as a file
      </MenuItem>
    </MenuGroup>
    <ExportItems />
  </Menu>
);
