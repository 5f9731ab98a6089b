// Buttons on the screen, shown once it is touched. A finger can slide from one to another.

/** @typedef {{ buttons: string[], tilt: number[] }} Touched */

/**
 * @param {(touched: Touched) => void} onChange
 */
function listenToTouches(onChange) {
  const layer = element("touch", HTMLElement);
  const cross = element("cross", HTMLElement);
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** The finger that began on the cross steers wherever it goes. @type {number | undefined} */
  let steering;

  /** @param {PointerEvent} finger */
  const tiltOf = ({ clientX, clientY }) => {
    const { x, y, width, height } = cross.getBoundingClientRect();
    return [((clientX - x) / width - 0.5) * 4, ((clientY - y) / height - 0.5) * 4];
  };
  const report = () => {
    const pressing = [...fingers.values()].filter((finger) => finger.pointerId !== steering);
    const under = pressing.map((finger) => document.elementFromPoint(finger.clientX, finger.clientY));
    const all = [...layer.querySelectorAll("span")];
    const held = all.filter((button) => button.classList.toggle("held", under.includes(button)));
    const thumb = fingers.get(steering ?? -1);
    onChange({ buttons: held.map((button) => button.dataset["button"] ?? ""), tilt: thumb ? tiltOf(thumb) : [] });
  };

  const show = (/** @type {boolean} */ isShown) => document.body.classList.toggle("touched", isShown);
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && show(true));
  addEventListener("keydown", () => show(false));
  layer.addEventListener("contextmenu", (event) => event.preventDefault());
  layer.addEventListener("pointerdown", (event) => {
    if (event.target === cross) steering = event.pointerId;
    fingers.set(event.pointerId, event);
    report();
  });
  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, event);
    report();
  });
  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => {
    if (steering === pointerId) steering = undefined;
    if (fingers.delete(pointerId)) report();
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}
