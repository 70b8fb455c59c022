// What the game asks of the page. The game's side of this is src/gui/services/platform/web.rs.
/* global showFailure, hasFailed */

const canvas = document.getElementById("game");
const stage = document.getElementById("stage");
// A browser holds a file twice while the game reads it.
const MAX_FILE_BYTES = 256 * 2 ** 20;

/** The longest side of a canvas that this device can draw, or 0 if it has no WebGL2. */
export const maxCanvasPixels = (() => {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return 0;
  // Phones run out of memory on more, whatever they claim.
  const most = Math.min(4096, context.getParameter(context.MAX_TEXTURE_SIZE), context.getParameter(context.MAX_RENDERBUFFER_SIZE));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return most;
})();

/** The answer to the one request for lasting storage. */
let persistence;

/** Where the player is, as the game last said, and the key that carries that over a reload. */
let place = "";
const LOST_PLACE = "boulder-bop/lost-place";
/** The key of what the laboratory has on screen in this tab. */
const DESK = "boulder-bop/desk";

/** A browser that blocks storage throws at any use of it. */
function ifStorageWorks(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** What the game has asked to keep from the browser, besides the keys that are always its own. */
const keptTab = { forwards: false, backwards: false };
const keptKeys = { codes: [], all: false };
const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** The music is queued ahead, on the same context as the effects. `end` is when it would run out. */
const music = { end: 0, gain: 0, output: null };

/** Files and notices that wait for the game's next frame. */
const deliveries = [];
const tell = (text, failed = false) => deliveries.push({ text, failed });

/** A browser grants some things only just after a gesture, and for a finger that is its release. */
function withGesture(work) {
  if (navigator.userActivation?.isActive ?? true) work();
  else addEventListener("pointerup", () => setTimeout(work), { once: true });
}

/** Shows a field of the page's own, for what the browser allows only in a press on that very field. */
function askByHand(label, properties) {
  const dialog = document.getElementById("by-hand");
  const field = Object.assign(dialog.querySelector("input"), { onchange: null, onclick: null }, properties);
  dialog.querySelector("label").textContent = label;
  dialog.onclose = () => canvas.focus();
  dialog.showModal();
  field.select();
  return dialog;
}

function copyByHand(label, link) {
  const onclick = ({ target }) => {
    target.select();
    if (document.execCommand("copy")) target.labels[0].textContent = "Copied.";
  };
  askByHand(label, { type: "text", readOnly: true, value: link, onclick });
}

/** The game's lasting address. In a frame, the page's own may be one upload's folder. */
const site = new URL(document.querySelector("meta[name=site-url]")?.content ?? location.origin + location.pathname, location.href);

// A new tab cannot see a frame's storage, so it asks the frame that opened it for the player's progress.
const ASK_FOR_PROGRESS = "boulder-bop/ask-for-progress";
/** The tab that this frame has opened, and what it is to be given. */
let handover;

function openOwnTab(backup) {
  const tab = open(site);
  if (tab) handover = { tab, progress: { backup } };
  else copyByHand("No tab can be opened from here. Back up in the settings, and Restore at this address. Press it to copy it.", site.href);
}

function takeProgress({ backup }, origin) {
  // Any site can open the game and send this, so the player has the last word on another's.
  if (origin !== location.origin && !confirm(`Bring your progress from ${origin}?`)) return;
  deliveries.push({ text: "the other tab", isBackup: true, bytes: new TextEncoder().encode(backup) });
}

addEventListener("message", ({ source, origin, data }) => {
  if (handover && source === handover.tab && data === ASK_FOR_PROGRESS) {
    source.postMessage({ boulderBop: handover.progress }, site.origin);
    handover = undefined;
  } else if (opener && source === opener && data?.boulderBop) takeProgress(data.boulderBop, origin);
});
opener?.postMessage(ASK_FOR_PROGRESS, "*");

/** `isBackup` is what the game asked for, and is left out for a file that was dropped. */
async function deliverFile(file, isBackup) {
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) return tell(`${file.name}: larger than the browser's limit of 256 MiB`, true);
  try {
    deliveries.push({ text: file.name, isBackup, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    tell(`${file.name}: ${error.message}`, true);
  }
}

window.page = {
  query: () => location.search,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  hasTouchScreen,
  isUpright: () => innerWidth < innerHeight,
  noteDesk: (desk) => ifStorageWorks(() => sessionStorage.setItem(DESK, JSON.stringify({ link: location.search, desk }))),
  deskBeforeReload: () => ifStorageWorks(() => {
    const { link, desk } = JSON.parse(sessionStorage.getItem(DESK));
    return performance.getEntriesByType("navigation")[0]?.type === "reload" && link === location.search ? desk : null;
  }),
  keepTab: (forwards, backwards) => Object.assign(keptTab, { forwards, backwards }),
  keepKeys: (codes, all) => Object.assign(keptKeys, { codes, all }),
  // A frame sees its own element only if the page around it has the same origin.
  isFramed: () => window !== top && !frameElement,
  openOwnTab: (backup) => withGesture(() => openOwnTab(backup)),
  ready() {
    if (!hasFailed) document.getElementById("cover").hidden = true;
    canvas.focus();
  },
  crashed: (cause) => showFailure("The game has crashed. Scores that it had saved are safe.", cause),
  hasFailed: () => hasFailed,
  notePlace: (json) => (place = json),
  takeLostPlace: () => ifStorageWorks(() => {
    const lost = sessionStorage.getItem(LOST_PLACE);
    sessionStorage.removeItem(LOST_PLACE);
    return lost;
  }),
  readStored: (key) => localStorage.getItem(key),
  storedKeys: () => Object.keys(localStorage),
  removeStored: (key) => localStorage.removeItem(key),
  store(key, text) {
    localStorage.setItem(key, text);
    // Otherwise a browser may clear the storage when it is short of room, or after a week without a visit.
    persistence ??= navigator.storage?.persist?.().catch(() => false);
  },
  // An iPhone has none for a page, and nor has a frame that was not given it.
  hasFullScreen: () => document.fullscreenEnabled === true,
  toggleFullScreen: () => withGesture(async () => {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      tell("This browser does not allow full screen here.", true);
    }
  }),
  copyLink: (query) => withGesture(async () => {
    const link = new URL(`?${query}`, site).href;
    try {
      await navigator.clipboard.writeText(link);
      tell(`Copied: ${link}`);
    } catch {
      // As in a frame that was not given the clipboard, where the address bar is another page's.
      copyByHand("Press the link to copy it.", link);
    }
  }),
  rumble(isGamepad, force, duration) {
    const effect = { duration, strongMagnitude: force * force, weakMagnitude: force };
    if (isGamepad) for (const pad of navigator.getGamepads()) pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    // Before the first tap a browser refuses, and logs an error.
    else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
  },
  forgetLink: () => history.replaceState(null, "", location.pathname),
  download(name, bytes) {
    const type = { csv: "text/csv", json: "application/json", svg: "image/svg+xml" }[name.split(".").pop()];
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pickFile: (isBackup) => withGesture(() => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => deliverFile(input.files[0], isBackup));
    try {
      // Unlike a click, this says when it is refused. A frame from another site may only click.
      if (window === top) input.showPicker();
      else input.click();
    } catch {
      const dialog = askByHand(isBackup ? "Choose a backup." : "Choose a scene file.", { type: "file", readOnly: false, onchange: ({ target }) => (deliverFile(target.files[0], isBackup), dialog.close()) });
    }
  }),
  ask(name, value) {
    if (!hasTouchScreen()) return;
    // Outside the game's frame, which a prompt would hold up.
    withGesture(() => setTimeout(() => deliveries.push({ text: prompt(name, value) ?? "", answers: true })));
  },
  musicAhead: () => (audioContexts[0]?.state === "running" ? music.end - audioContexts[0].currentTime : Infinity),
  setMusicGain(gain) {
    if (music.output && gain !== music.gain) music.output.gain.value = gain;
    music.gain = gain;
  },
  queueMusic(samples, sampleRate) {
    const [context] = audioContexts;
    if (!music.output) (music.output = new GainNode(context, { gain: music.gain })).connect(context.destination);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(music.output);
    // Each piece starts on the very sample after the last, unless the music has run dry.
    const start = Math.round((music.end > context.currentTime ? music.end : context.currentTime + 0.05) * sampleRate);
    source.start(start / sampleRate);
    music.end = (start + samples.length) / sampleRate;
  },
  nextDelivery: () => deliveries.shift(),
  // The browser tests set `probe` before the page loads.
  isProbed: () => "probe" in window,
  report: (status) => (window.probe = JSON.parse(status)),
};

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  deliverFile(event.dataTransfer.files[0]);
});

// Only these keys are the game's, and only on their own, so reload and the other shortcuts work.
canvas.addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && (!event.altKey || event.key === "Alt");
  const isOurs = event.code === "Tab"
    ? keptTab[event.shiftKey ? "backwards" : "forwards"]
    : keptKeys.all || keptKeys.codes.includes(event.code) || /^(Arrow|Space$|Backspace$|Slash$|Quote$)/.test(event.code);
  // Once the game has stopped, Tab must reach the Reload button.
  if (isPlain && isOurs && !hasFailed) event.preventDefault();
});
canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
canvas.addEventListener("pointerdown", () => canvas.focus());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// Safari zooms on a pinch whatever `touch-action` says.
addEventListener("gesturestart", (event) => event.preventDefault());
canvas.addEventListener("webglcontextlost", (event) => {
  // Without this the browser never gives the graphics back.
  event.preventDefault();
  ifStorageWorks(() => sessionStorage.setItem(LOST_PLACE, place));
  showFailure("The browser took the graphics away, so the game has stopped. It goes on when they come back, or when you reload.");
});
// Bevy's own shaders use flat interpolation. Apple's WebGL rewrites every such draw's indices, unless the value
// is taken from a triangle's first corner, which is also what the shaders mean.
canvas.getContext = (...request) => {
  const context = HTMLCanvasElement.prototype.getContext.apply(canvas, request);
  const corners = context?.getExtension?.("WEBGL_provoking_vertex");
  corners?.provokingVertexWEBGL(corners.FIRST_VERTEX_CONVENTION_WEBGL);
  return context;
};
// Everything that was on the graphics card is gone, and starting afresh puts it back.
canvas.addEventListener("webglcontextrestored", () => location.reload());

// Chromium's device emulation gives this size in CSS pixels, which halves the canvas and spoils the aim.
// Without it winit multiplies by the pixel ratio itself, as it does in Safari.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

/** Phones cannot draw a canvas past a certain size, so a smaller one is stretched to fill the window. */
function capCanvas() {
  const excess = Math.max(1, (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (maxCanvasPixels - 2));
  stage.style.width = stage.style.height = `${100 / excess}%`;
  stage.style.transform = excess > 1 ? `scale(${excess})` : "";
}
capCanvas();
addEventListener("resize", capCanvas);

// A browser's first AudioContext is slow to make, so a spare one is made and closed during the download.
const { AudioContext: BrowserAudioContext } = window;
export const wakeSoundService = async () => new BrowserAudioContext().close();

// A browser keeps sound suspended until a gesture, and the game's audio library does not wake it.
const audioContexts = [];
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      audioContexts.push(this);
    }
  };
}
// A call or a locked screen leaves Safari's "interrupted". It refuses to resume until that is over.
function resumeSound() {
  if (document.visibilityState === "visible") for (const context of audioContexts) context.resume().catch(() => {});
}
for (const event of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(event, resumeSound, { capture: true });
document.addEventListener("visibilitychange", resumeSound);
