import { embedded, previewFrame } from "../state/display.js";
import { openingId } from "../state/document.js";
import { showDialog } from "../state/messages.js";
import { lazy } from "../ui/lazy.jsx";
import { Menu, MenuGroup, MenuItem } from "../ui/Menu.jsx";
import { showRecent, showShareDialog } from "./saving.jsx";

const EmbedDialog = lazy(() => import("../sharing/EmbedDialog.jsx"));

export function ShareMenu() {
  const disabled = !openingId.value;
  return (
    <Menu label="Share">
      <MenuGroup label="This document">
        <MenuItem disabled={disabled} onSelect={showShareDialog}>
          Get a link…
        </MenuItem>
        {!embedded.value && (
          <MenuItem disabled={disabled} onSelect={() => showDialog(<EmbedDialog />)}>
            Embed in a course page…
          </MenuItem>
        )}
      </MenuGroup>
      {!previewFrame && (
        <MenuGroup label="On this device">
          <MenuItem onSelect={showRecent}>Recent work…</MenuItem>
        </MenuGroup>
      )}
    </Menu>
  );
}
