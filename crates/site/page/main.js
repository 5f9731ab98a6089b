// Starts the game, and gives it a turn on each frame.

/** Ticks then fall midway between a 60 Hz display's frames, where a late frame does not double one. */
const HALF_A_TICK_MS = 500 / 60;

/** @param {string} text */
function say(text) {
  element("status", HTMLElement).textContent = text;
}

async function start() {
  const [runtime, pack, about] = await Promise.all([
    takeEmbedded("runtime"),
    takeEmbedded("pack"),
    takeEmbedded("about"),
  ]);
  await wasm_bindgen({ module_or_path: runtime });
  const player = new wasm_bindgen.Player(pack, [...navigator.languages]);
  const menu = prepareMenu(player, JSON.parse(new TextDecoder().decode(about)));
  const [show, feedSound, pollGamepads] = [openPicture(player), openSound(player), watchGamepads(player)];
  /** @type {Touched} */
  let touched = { buttons: [], tilt: [] };
  const hold = () => player.hold(touched.buttons, new Float32Array([...touched.tilt, ...pollGamepads()]));
  listenToKeys(player, menu);
  listenToTouches((now) => {
    touched = now;
    hold();
  });
  Object.assign(window, {
    smallkey: {
      summary: () => JSON.parse(player.summary()),
      replay: (/** @type {string} */ text) => JSON.parse(player.replay(text)),
    },
  });
  say("");

  let [played, previous] = [HALF_A_TICK_MS, await new Promise(requestAnimationFrame)];
  while (!player.hasExited) {
    const now = await new Promise(requestAnimationFrame);
    if (!menu.open) {
      played += now - previous;
      hold();
      if (player.advance(played)) show();
      feedSound();
    }
    previous = now;
  }
  say("The game has ended. Reload the page to play again.");
}

start().catch((error) => say(`The game cannot run: ${causeOf(error)}`));
