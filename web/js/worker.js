// Runs the page's program again in a worker. The first message is the compiled
// module; the rest go to Go.

/** @type {Promise<void> | undefined} */
let started;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(() => reportError(new Error("the worker stopped")));
}

onmessage = ({ data }) => {
  started = started ? started.then(() => serve(data)) : start(data);
  started.catch(reportError);
};
