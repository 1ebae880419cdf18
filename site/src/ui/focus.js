/**
 * A handler for a button that goes away when it is pressed, and hands the focus to the open tab.
 * @param {() => void} run
 * @param {boolean} toTab Whether to scroll to the tab, or else to the top of the tool.
 */
export const thenFocusTab = (run, toTab) => () => {
  run();
  setTimeout(() => {
    const tab = document.querySelector("[role=tab][aria-selected=true]");
    if (tab instanceof HTMLElement) tab.focus({ preventScroll: true });
    (toTab ? tab : document.querySelector("header"))?.scrollIntoView();
  });
};
