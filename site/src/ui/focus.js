/**
 * A click handler for a button that removes itself: it runs, then focuses the selected tab.
 * @param {() => void} run
 * @param {boolean} toTab Whether to scroll to the tab, or else to the top of the tool.
 */
export const thenFocusTab = (run, toTab) => () => {
  run();
  setTimeout(() => {
    const tab = document.querySelector("[role=tab][aria-selected=true]");
    if (tab instanceof HTMLElement) tab.focus({ preventScroll: true });
    document.querySelector(toTab ? ".tabs" : ".page")?.scrollIntoView();
  });
};
