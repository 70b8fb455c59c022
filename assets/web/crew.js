// Web Workers that play the laboratory's series. The game's side is src/gui/laboratory/series/crew/web_workers.rs.

/** Each has a copy of the game's memory, so a machine with many cores does not get one for each. */
const MOST_WORKERS = 8;

/** Each worker by its number, with the messages that the game has yet to read. */
const hands = new Map();
let hired = 0;

/** Lets the game start workers, which run the same compiled `program`. */
export function offerCrew(program) {
  window.crew = {
    size: () => Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS),
    hire(order) {
      const worker = new Worker(new URL("hand.js", import.meta.url), { type: "module" });
      const reports = [];
      worker.onmessage = ({ data }) => reports.push(data);
      worker.onerror = ({ message }) => reports.push(JSON.stringify({ Err: `The series has stopped: ${message ?? "its script did not load"}. Reload the page.` }));
      worker.postMessage({ program, order });
      hands.set(++hired, { worker, reports });
      return hired;
    },
    nextReport: (number) => hands.get(number).reports.shift(),
    dismiss(number) {
      hands.get(number).worker.terminate();
      hands.delete(number);
    },
  };
}
