// What the game asks of the page. The game's side of this is src/gui/services/platform/web.rs.
/* global showFailure */

const canvas = document.getElementById("game");
const stage = document.getElementById("stage");
const MAX_CANVAS_PIXELS = 4096;
// A browser holds a file twice while the game reads it.
const MAX_FILE_BYTES = 256 * 2 ** 20;

/** Files and notices that wait for the game's next frame. */
const deliveries = [];
const tell = (text, failed = false) => deliveries.push({ text, failed });

/** The game acts on a finger's press, but a browser grants some things only on its release. */
function withGesture(work) {
  if (navigator.userActivation?.isActive ?? true) work();
  else addEventListener("pointerup", () => setTimeout(work), { once: true });
}

async function deliverFile(file) {
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) return tell(`${file.name}: larger than the browser's limit of 256 MiB`, true);
  try {
    deliveries.push({ text: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    tell(`${file.name}: ${error.message}`, true);
  }
}

window.page = {
  query: () => location.search,
  ready() {
    if (document.getElementById("reload").hidden) document.getElementById("cover").hidden = true;
    canvas.focus();
  },
  crashed: (cause) => showFailure("The game has crashed. Scores that it had saved are safe.", cause),
  readStored: (key) => localStorage.getItem(key),
  store: (key, text) => localStorage.setItem(key, text),
  toggleFullScreen: () => withGesture(async () => {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      tell("This browser does not allow full screen here.", true);
    }
  }),
  copyLink: (query) => withGesture(async () => {
    const link = new URL(`?${query}`, location.href).href;
    history.replaceState(null, "", link);
    try {
      await navigator.clipboard.writeText(link);
      tell(`Copied: ${link}`);
    } catch {
      tell(`The browser would not copy it, but the link is in the address bar: ${link}`);
    }
  }),
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pickFile: () => withGesture(() => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => deliverFile(input.files[0]));
    input.click();
  }),
  ask(name, value) {
    if (!matchMedia("(pointer: coarse)").matches) return;
    // Outside the game's frame, which a prompt would hold up.
    withGesture(() => setTimeout(() => deliveries.push({ text: prompt(name, value) ?? "", answers: true })));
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
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (isPlain && /^(Arrow|Space$|Tab$|Backspace$)/.test(event.code)) event.preventDefault();
});
canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
canvas.addEventListener("pointerdown", () => canvas.focus());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// Safari zooms on a pinch whatever `touch-action` says.
addEventListener("gesturestart", (event) => event.preventDefault());
canvas.addEventListener("webglcontextlost", () => {
  showFailure("The browser took the graphics away from the game. Scores that it had saved are safe.");
});

// Chromium's device emulation gives this size in CSS pixels, which halves the canvas and spoils the aim.
// Without it winit multiplies by the pixel ratio itself, as it does in Safari.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

/** Phones cannot draw a canvas past a certain size, so a smaller one is stretched to fill the window. */
function capCanvas() {
  const excess = Math.max(1, (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (MAX_CANVAS_PIXELS - 2));
  stage.style.width = stage.style.height = `${100 / excess}%`;
  stage.style.transform = excess > 1 ? `scale(${excess})` : "";
}
capCanvas();
addEventListener("resize", capCanvas);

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
for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, () => audioContexts.forEach((context) => context.resume()), { capture: true });
}
