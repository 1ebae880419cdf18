import { visit } from "../keeping/address.js";
import { examples } from "../runtime/examples.js";
import { Menu, MenuGroup, MenuItem } from "../ui/Menu.jsx";

const groups = [...new Set(examples.map(({ group }) => group))];

export const ExamplesMenu = () => (
  <Menu label="Examples">
    {groups.map((group) => (
      <MenuGroup key={group} label={group}>
        {examples
          .filter((example) => example.group === group)
          .map(({ name, label }) => (
            <MenuItem key={name} onSelect={() => visit(`#example=${name}`)}>
              {label}
            </MenuItem>
          ))}
      </MenuGroup>
    ))}
  </Menu>
);
