// The game's picture, as large as fits.

/** Below this many times the game's size, whole steps would waste too much of a small screen. */
const SMALLEST_WHOLE_SCALE = 2;

/**
 * @param {Player} player
 * @returns {() => void} Shows the latest tick.
 */
function openPicture(player) {
  const { width, height } = player;
  const canvas = Object.assign(element("screen", HTMLCanvasElement), { width, height, hidden: false });
  const stage = element("stage", HTMLElement);
  new ResizeObserver(() => {
    const fitting = Math.min(stage.clientWidth / width, stage.clientHeight / height) * devicePixelRatio;
    const scale = (fitting < SMALLEST_WHOLE_SCALE ? fitting : Math.floor(fitting)) / devicePixelRatio;
    Object.assign(canvas.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }).observe(stage);
  const context = canvas.getContext("2d", { alpha: false });
  const image = new ImageData(width, height);
  return () => {
    image.data.set(player.picture());
    context?.putImageData(image, 0, 0);
  };
}
