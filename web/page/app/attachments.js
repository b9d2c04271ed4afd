// Photos are too large for localStorage, so they are kept in IndexedDB. The console reads its saves
// without waiting, so they are also held in memory, and other tabs are told of each change.

const STORE = "attachments";

/** @type {Map<string, string>} */
const texts = new Map();
const otherTabs = new BroadcastChannel("pocketcade attachments");
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/**
 * The keys whose change has not reached the database, though it was tried twice.
 * @type {Set<string>}
 */
const unwritten = new Set();
let isPersisted = true;

document.addEventListener("visibilitychange", writeAgain);

otherTabs.addEventListener("message", (/** @type {MessageEvent<[string, string?]>} */ event) => {
  remember(...event.data);
});

/**
 * @param {string} key
 * @param {string} [text]
 * @returns {void}
 */
function remember(key, text) {
  if (text === undefined) texts.delete(key);
  else texts.set(key, text);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error ?? new Error()));
  });
}

/**
 * iOS closes the database of a page in the background, so a failure opens it anew and tries again.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function withDatabase(use) {
  const attempt = async () => {
    try {
      return await use(await (connection ??= connect()));
    } catch (error) {
      connection = undefined;
      throw error;
    }
  };
  return attempt().catch(attempt);
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const opening = indexedDB.open("pocketcade", 1);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  return answer(opening);
}

/**
 * Reads all that is stored. Where the browser blocks IndexedDB, the first write says so.
 * @returns {Promise<void>}
 */
export async function load() {
  void notePersistence(() => navigator.storage.persisted());
  await withDatabase(async (database) => {
    const store = database.transaction(STORE).objectStore(STORE);
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    keys.forEach((key, index) => texts.set(/** @type {string} */ (key), String(values[index])));
  }).catch(console.warn);
}

/** @returns {string[]} */
export function keys() {
  return [...texts.keys()];
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function get(key) {
  return texts.get(key);
}

/**
 * Stores `text` in the background, or removes the key if there is none.
 * @param {string} key
 * @param {string} [text]
 * @returns {void}
 */
export function set(key, text) {
  if (text === texts.get(key)) return;
  remember(key, text);
  otherTabs.postMessage([key, text]);
  writeAgain();
  void write(key);
}

/**
 * Makes the database hold what memory holds under `key` by then.
 * @param {string} key
 * @returns {Promise<void>}
 */
async function write(key) {
  try {
    await withDatabase((database) => {
      const [transaction, text] = [database.transaction(STORE, "readwrite"), texts.get(key)];
      if (text === undefined) transaction.objectStore(STORE).delete(key);
      else transaction.objectStore(STORE).put(text, key);
      return new Promise((oncomplete, onabort) => {
        Object.assign(transaction, { oncomplete, onabort });
      });
    });
    unwritten.delete(key);
  } catch {
    unwritten.add(key);
  }
}

/** @returns {void} */
function writeAgain() {
  for (const key of unwritten) void write(key);
}

/** @returns {boolean} Whether there is a photo that only memory holds. */
export function isFailing() {
  return [...unwritten].some((key) => texts.has(key));
}

/**
 * @param {() => Promise<boolean>} ask It throws over plain HTTP, where there is nobody to ask.
 * @returns {Promise<void>}
 */
async function notePersistence(ask) {
  try {
    isPersisted = await ask();
  } catch {
    isPersisted = false;
  }
}

/**
 * Without this, a browser may delete the saves of a site that is not used for a while.
 * @returns {void}
 */
export function askToPersist() {
  void notePersistence(() => navigator.storage.persist());
}

/** @returns {boolean} Whether the browser has not agreed to keep the saves. */
export function mayBeDeleted() {
  return !isPersisted;
}
