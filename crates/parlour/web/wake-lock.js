// Keeps the screen on during a show, when nobody touches it for minutes.

// floor-allow wakeLock, request, release, release_event: Without it, a video stands in.
// floor-allow playsinline: Only iPhones need it.
import { create } from "./dom.js";

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
/** @type {HTMLVideoElement | undefined} */
let video;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  // A browser drops the lock when the page is hidden, and Safari grants it only during a press.
  document.addEventListener("visibilitychange", renew);
  addEventListener("click", renew);
  void renew();
}

/** @param {Event} [cause] */
async function renew(cause) {
  const isNeeded = isWanted && !document.hidden;
  if (!("wakeLock" in navigator)) return renewVideo(isNeeded, cause?.type === "click");
  if (!isNeeded) return (await lock)?.release();
  lock ??= navigator.wakeLock.request("screen").then(watch, forget);
}

/**
 * @param {WakeLockSentinel} sentinel
 * @returns {WakeLockSentinel}
 */
function watch(sentinel) {
  sentinel.addEventListener("release", forget);
  return sentinel;
}

/** @returns {null} */
function forget() {
  lock = null;
  return null;
}

/**
 * A plain-HTTP network has no wake lock, but browsers keep the screen on for a video with sound.
 * This one is blank and silent, and like any with sound it can start only during a press.
 * @param {boolean} isNeeded
 * @param {boolean} isPress
 */
function renewVideo(isNeeded, isPress) {
  if (!isNeeded) return video?.pause();
  if (isPress) video ??= blankVideo();
  // Where that is refused too, the screen dims as usual.
  if (video?.paused) video.play().catch(() => {});
}

/** @returns {HTMLVideoElement} */
function blankVideo() {
  const canvas = create("canvas", { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  pen?.fillRect(0, 0, 2, 2);
  const silence = new AudioContext().createMediaStreamDestination();
  stream.addTrack(silence.stream.getAudioTracks()[0]);
  const element = create("video", { class: "unseen", playsinline: true, "aria-hidden": "true" });
  element.srcObject = stream;
  document.body.append(element);
  return element;
}
