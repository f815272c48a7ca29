// The second home of what is stored: texts by name, in IndexedDB. The rules are in app/internal/store.

const table = "texts";
const mark = "dicedollars.mark";
// Safari has been known never to answer.
const patience = 10_000;

/**
 * @param {Storage | null} local
 * @returns {SecondHome}
 */
export function secondHome(local) {
  /** @type {IDBDatabase | undefined} */
  let database;
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;
  /** @type {{ changes: Parameters<SecondHome["write"]>[], done: Promise<void> } | undefined} */
  let batch;

  const otherTabs = new BroadcastChannel("dicedollars");
  const open = () => (opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("dicedollars");
    request.onupgradeneeded = () => {
      request.result.createObjectStore(table);
      // It is empty, so a mark that says that the homes agree would be wrong.
      if (local?.getItem(mark) === "whole") local.removeItem(mark);
    };
    request.onsuccess = () => {
      const opened = (database = request.result);
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        database = opening = undefined;
      };
      resolve(opened);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("no answer")), patience);
  }));

  /**
   * Transactions run in the order in which they begin, across tabs too, so each begins as soon as it can.
   * @param {IDBTransactionMode} mode
   * @param {(texts: IDBObjectStore) => void} work runs once the present task has ended
   */
  async function transact(mode, work) {
    const transaction = (database ?? (await open())).transaction(table, mode);
    await null;
    work(transaction.objectStore(table));
    transaction.commit(); // without waiting for each answer, so that it outlives a closing tab
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  open().catch(() => {}); // the first read or write is told
  return {
    otherTabs,
    async read() {
      batch = undefined;
      /** @type {IDBRequest<IDBValidKey[]>[]} */
      let answers = [];
      await transact("readonly", (texts) => (answers = [texts.getAllKeys(), texts.getAll()]));
      const [names, texts] = answers.map((answer) => answer.result);
      return names.flatMap((name, i) => [String(name), String(texts[i])]);
    },
    write(...change) {
      if (!batch) {
        /** @type {Parameters<SecondHome["write"]>[]} */
        const changes = [];
        const close = () => {
          if (batch?.changes === changes) batch = undefined;
        };
        const done = transact("readwrite", (texts) => {
          close();
          for (const [drop, name, text] of changes) {
            for (const start of drop) texts.delete(IDBKeyRange.bound(start, start + "\uffff"));
            if (name) texts.put(text, name);
          }
        });
        // Other tabs hear of a change to the mark by themselves.
        done.then(() => local?.getItem(mark) || otherTabs.postMessage("written"), close);
        batch = { changes, done };
      }
      batch.changes.push(change);
      return batch.done;
    },
  };
}
