import { openingId } from "../state/document.js";
import { lazy } from "../ui/lazy.jsx";
import { Menu, MenuGroup, MenuItem } from "../ui/Menu.jsx";
import { saveFile } from "./saving.jsx";

const ExportItems = lazy(() => import("../export/ExportItems.jsx"));

/** Every download. The document's own file needs nothing more from the network. */
export const ExportMenu = () => (
  <Menu label="Export">
    <MenuGroup label="This document">
      <MenuItem disabled={!openingId.value} onSelect={saveFile} hint=".json">
        Save as a file
      </MenuItem>
    </MenuGroup>
    <ExportItems />
  </Menu>
);
