// Every connected gamepad as one set of buttons.

/** The standard layout's buttons, by the names that they have on a desktop. */
const PAD_BUTTONS = (
  "South East West North LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 Select Start LeftThumb RightThumb " +
  "DPadUp DPadDown DPadLeft DPadRight Mode"
).split(" ");

/**
 * @param {Player} player
 * @returns {() => number[]} Passes on the buttons that have changed, and returns each left stick's X and Y.
 */
function watchGamepads(player) {
  const wasDown = PAD_BUTTONS.map(() => false);
  return () => {
    const pads = connectedGamepads();
    PAD_BUTTONS.forEach((name, index) => {
      const isDown = pads.some((pad) => pad.buttons[index]?.pressed);
      if (isDown !== wasDown[index]) player.input(`Pad${name}`, isDown);
      wasDown[index] = isDown;
    });
    return pads.flatMap(({ axes: [x = 0, y = 0] }) => [x, y]);
  };
}

/** @returns {Gamepad[]} */
function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be barred from them, and so may a page without HTTPS.
    return [];
  }
}
