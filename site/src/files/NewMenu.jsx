import { showDialog } from "../state/messages.js";
import { lazy } from "../ui/lazy.jsx";
import { Menu, MenuItem } from "../ui/Menu.jsx";
import { openBlank, showPasteDialog } from "./open.js";

const SystemDialog = lazy(() => import("./SystemDialog.jsx"));

export const NewMenu = () => (
  <Menu label="New" small>
    <MenuItem onSelect={openBlank}>Blank table</MenuItem>
    <MenuItem onSelect={showPasteDialog}>Paste a table…</MenuItem>
    <MenuItem onSelect={() => showDialog(<SystemDialog />)}>Type A and b…</MenuItem>
  </Menu>
);
