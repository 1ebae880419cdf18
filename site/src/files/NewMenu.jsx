import { showDialog } from "../state/messages.js";
import { lazy } from "../ui/lazy.jsx";
import { Menu, MenuItem } from "../ui/Menu.jsx";
import { openBlank, showPasteDialog } from "./open.js";

const SystemDialog = lazy(() => import("./SystemDialog.jsx"));

export const showSystemDialog = () => showDialog(<SystemDialog />);

export const NewMenu = () => (
  <Menu label="New">
    <MenuItem onSelect={openBlank}>Blank table</MenuItem>
    <MenuItem onSelect={showPasteDialog}>Paste a table…</MenuItem>
    <MenuItem onSelect={showSystemDialog}>Type A and b…</MenuItem>
  </Menu>
);
