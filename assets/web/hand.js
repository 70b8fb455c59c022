// One worker of crew.js.

import init, { playShare } from "./boulder-bop.js";

// The page hears of an error that is reported, but not of a promise that is rejected.
onmessage = ({ data }) => init({ module_or_path: data.program }).then(() => playShare(data.order)).catch(reportError);
