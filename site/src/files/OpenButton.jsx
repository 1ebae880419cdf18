import { preparePython } from "../runtime/engine.js";
import { openFile } from "./open.js";
import "./OpenButton.css";

export function OpenButton() {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget: input }) => {
    const file = input.files?.[0];
    if (file) openFile(file, file.name);
    // So that choosing the same file again counts as a change.
    input.value = "";
  };
  return (
    <label class="button quiet open-file">
      Open file
      <input
        type="file"
        class="visually-hidden"
        onClick={() => preparePython("chardet")}
        onChange={onChange}
      />
    </label>
  );
}
