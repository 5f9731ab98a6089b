// The page's own menu: fullscreen, licences, and saves to and from files.

/** @typedef {{ heading: string, fileName: string, notices: string }} About */

/**
 * @param {Player} player
 * @param {About} about
 * @returns {HTMLDialogElement}
 */
function prepareMenu(player, about) {
  const menu = element("menu", HTMLDialogElement);
  const outcome = element("outcome", HTMLElement);
  const chosen = element("chosen", HTMLInputElement);
  element("title", HTMLElement).textContent = about.heading;
  element("notices", HTMLElement).textContent = about.notices;

  /**
   * @param {string} id
   * @param {string} event
   * @param {() => unknown} act
   */
  const on = (id, event, act) =>
    element(id, HTMLElement).addEventListener(event, async () => {
      outcome.textContent = "";
      try {
        await act();
      } catch (error) {
        outcome.textContent = causeOf(error);
      }
    });
  on("open-menu", "click", () => {
    player.releaseKeys();
    menu.showModal();
  });
  // With the focus back on it, a key of the game's would open the menu again.
  on("menu", "close", () => element("open-menu", HTMLElement).blur());
  on("fullscreen", "click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  on("export", "click", () => {
    const href = URL.createObjectURL(new Blob([player.exportSaves()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${about.fileName}-saves.json` }).click();
  });
  on("import", "click", () => chosen.click());
  on("chosen", "change", async () => {
    const file = chosen.files?.[0];
    chosen.value = "";
    if (!file || !confirm("This replaces the saves in the same places, and restarts the game.")) return;
    player.importSaves(file.name, new Uint8Array(await file.arrayBuffer()));
    location.reload();
  });
  return menu;
}
