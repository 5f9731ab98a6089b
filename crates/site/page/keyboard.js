// Keys, by their places on the keyboard.

/**
 * @param {Player} player
 * @param {HTMLDialogElement} menu
 */
function listenToKeys(player, menu) {
  addEventListener("keydown", (event) => {
    // Shortcuts are the browser's, though a modifier by itself can be bound.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Alt)/.test(event.code);
    if (menu.open || isShortcut || /^F\d/.test(event.code)) return;
    if (event.repeat || player.input(event.code, true)) event.preventDefault();
  });
  addEventListener("keyup", (event) => player.input(event.code, false));
  addEventListener("blur", () => player.releaseKeys());
  // A frame, such as itch.io's, gets keys only while it has the focus.
  addEventListener("pointerdown", () => focus());
}
