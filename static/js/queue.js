// Holds the builder's unsent edits in local storage, so that they outlive the tab.
// Each page has a queue of its own. A page that opens takes over every earlier queue of its list,
// since a phone closes tabs without notice. So an edit is only ever in one queue.
const builder = () => document.getElementById("builder");
const makeToken = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const queuePrefix = `edits ${builder().dataset.list}`;
const queueKey = `${queuePrefix} ${Date.now()} ${makeToken()}`;
const queue = [];
let wasQueueTaken = false;

function findQueueKeys() {
  return Object.keys(localStorage).filter((key) => key.startsWith(queuePrefix)).sort();
}

function adoptQueues() {
  const keys = findQueueKeys();
  queue.push(...keys.flatMap((key) => JSON.parse(localStorage.getItem(key)) ?? []));
  saveQueue();
  keys.forEach((key) => localStorage.removeItem(key));
}

function saveQueue() {
  if (queue.length) localStorage.setItem(queueKey, JSON.stringify(queue));
  else localStorage.removeItem(queueKey);
}

// Tell whether there are edits to send, after forgetting any that another page has taken over.
function hasOwnEdits() {
  if (queue.length && !localStorage.getItem(queueKey)) {
    queue.length = 0;
    wasQueueTaken = true;
  }
  return queue.length > 0;
}

// The first edit is made on the version that the player sees, and each later one on the one before.
function enqueue(form, button) {
  const version = hasOwnEdits() ? null : builder().dataset.version;
  queue.push({ ...Object.fromEntries(new FormData(form, button)), token: makeToken(), version });
  saveQueue();
}
