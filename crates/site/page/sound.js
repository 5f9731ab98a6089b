// Keeps a little of the mixer's output queued. A worklet would need shared memory, and so special headers.

const FRAMES_PER_PIECE = 1024;
/** Covers three late frames. */
const SECONDS_AHEAD = 0.07;

/**
 * @param {Player} player
 * @returns {() => void} Tops up the queue.
 */
function openSound(player) {
  const { sampleRate } = player;
  /** @type {AudioContext | undefined} */
  let context;
  // Browsers allow sound only once the player has done something.
  const wake = () => void (context ??= new AudioContext({ sampleRate })).resume();
  for (const event of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(event, wake);
  let queuedFrames = 0;
  return () => {
    if (context?.state !== "running") {
      // What nobody hears must still pass, or it would all come at once.
      player.sound(FRAMES_PER_PIECE);
      return;
    }
    queuedFrames = Math.max(queuedFrames, Math.ceil(context.currentTime * sampleRate));
    while (queuedFrames < (context.currentTime + SECONDS_AHEAD) * sampleRate) {
      const samples = player.sound(FRAMES_PER_PIECE);
      const buffer = context.createBuffer(2, FRAMES_PER_PIECE, sampleRate);
      buffer.getChannelData(0).set(samples.subarray(0, FRAMES_PER_PIECE));
      buffer.getChannelData(1).set(samples.subarray(FRAMES_PER_PIECE));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(queuedFrames / sampleRate);
      queuedFrames += FRAMES_PER_PIECE;
    }
  };
}
