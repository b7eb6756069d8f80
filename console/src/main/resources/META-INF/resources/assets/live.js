// Keeps a page that is marked data-live current, for as long as someone can see it.

const PAUSE_MILLIS = 2000;
const content = document.getElementById("content");
const stale = document.getElementById("stale");
let paused = false;

// Changes only what differs, so that the focus and the scroll position stay where they are.
function patch(old, fresh) {
  // A form keeps its idempotency key, so that sending it again after a lost answer still acts once.
  if (old.isEqualNode(fresh) || (old.name === "once" && fresh.name === "once")) return;
  if (old.nodeType !== Node.ELEMENT_NODE || old.nodeName !== fresh.nodeName || old.id !== fresh.id) {
    old.replaceWith(fresh);
    return;
  }
  old.getAttributeNames().filter((name) => !fresh.hasAttribute(name)).forEach((name) => old.removeAttribute(name));
  fresh.getAttributeNames().forEach((name) => old.setAttribute(name, fresh.getAttribute(name)));
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? patch(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

function mayChange() {
  const inUse = document.querySelector("dialog[open], form[aria-busy]") || !getSelection().isCollapsed;
  return !paused && !document.hidden && !inUse;
}

async function refresh() {
  const response = await fetch(location.href, { headers: { "X-Console": "live" }, signal: AbortSignal.timeout(30000) });
  if (response.status === 401) location.reload();
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("content");
  if (!response.ok) throw new Error(response.statusText);
  if (mayChange()) patch(content, fresh);
}

async function tick() {
  if (mayChange()) stale.hidden = await refresh().then(() => true, () => false);
  if (content.querySelector("[data-live]")) setTimeout(tick, PAUSE_MILLIS);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-pauses]");
  if (!button) return;
  paused = !paused;
  button.textContent = paused ? "Resume updates" : "Pause updates";
});

if (content?.querySelector("[data-live]")) setTimeout(tick, PAUSE_MILLIS);
