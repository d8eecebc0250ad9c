// The site's files, in the browser's database.

const FILES = "files";

/** @type {Promise<IDBDatabase> | null} A phone may close it while the page sleeps. */
let database = null;
/** @type {Map<string, string | null>} What the browser has yet to take. */
const unsaved = new Map();
/** If what is there could not be read, nothing may take its place. */
let wasRead = false;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("gomoku", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/**
 * Says whether the browser has done all that `work` asks. After a failure it is asked once more.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  for (let tries = 0; tries < 2; tries++) {
    try {
      database ??= open();
      const transaction = (await database).transaction(FILES, mode);
      work(transaction.objectStore(FILES));
      await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
      return true;
    } catch {
      database = null;
    }
  }
  return false;
}

/** @returns {Promise<[string[], string[]] | null>} Every path and every text, unless the browser refuses. */
export async function readAll() {
  /** @type {IDBRequest[]} */
  let requests = [];
  wasRead = await transact("readonly", (files) => {
    requests = [files.getAllKeys(), files.getAll()];
  });
  return wasRead ? [requests[0].result, requests[1].result] : null;
}

/**
 * Says whether these, and all before them, are stored.
 * @param {Record<string, string | null | undefined>} changes A file with no text is removed.
 */
export async function store(changes) {
  for (const [path, text] of Object.entries(changes)) unsaved.set(path, text ?? null);
  const write = (/** @type {IDBObjectStore} */ files) => {
    for (const [path, text] of unsaved) text === null ? files.delete(path) : files.put(text, path);
  };
  const isStored = wasRead && (await transact("readwrite", write));
  if (isStored) unsaved.clear();
  return isStored;
}
