// Streamlit adds an entry to the browser's history at every change of the address. Here a change replaces the entry,
// unless the reader followed a link or the server says that a screen was left.
function takeOver() {
  const push = history.pushState.bind(history);
  const tab = { leave: (url) => (forgetOwn(), push({}, "", url)) };
  history.pushState = (state, title, url) => {
    const staying = new URL(url, location.href).pathname === location.pathname && window.event?.type !== "click";
    // The next page's query can come before its path, and must not overwrite the entry that is being left.
    if (staying && tab.bound && tab.bound !== location.pathname) return;
    tab.bound = null;
    if (staying) history.replaceState(history.state, title, url);
    else tab.leave(url);
  };
  addEventListener("click", (event) => (tab.bound = event.target.closest?.(".stPageLink a")?.pathname), true);
  addEventListener("click", (event) => follow(event, tab));
  // An entry that was left by Back still has its values. Streamlit has read them by now, so it is told again.
  addEventListener("popstate", () => forgetOwn() && dispatchEvent(new PopStateEvent("popstate")));
  return tab;
}

// A plain link would load the app afresh. Streamlit opens the page in place, as it does for Back.
function follow(event, tab) {
  const link = event.target.closest?.("a.in-app");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (link.href !== location.href) tab.leave(link.href);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector('[data-testid="stMain"]').scrollTo(0, 0);
}

// The reader's own values come out of an entry, since the memory may have newer ones by the time that Back finds it.
function forgetOwn() {
  if (!history.state?.own) return false;
  const parameters = new URLSearchParams(location.search);
  for (const name of history.state.own) parameters.delete(name);
  parameters.set("back", "1");
  history.replaceState({}, "", `?${parameters}`);
  return true;
}

export default function ({ data }) {
  const tab = (window.tutorHistory ??= takeOver());
  if (tab.visit !== data.visit) Object.assign(tab, { visit: data.visit, left: 0 });
  const here = location.pathname.endsWith(data.route);
  for (const { number, query, own } of data.left) {
    if (number <= tab.left) continue;
    tab.left = number;
    if (!here) continue;
    const now = location.href;
    history.replaceState({ own }, "", `?${query}`);
    tab.leave(now);
  }
  if (here && JSON.stringify(history.state?.own) !== JSON.stringify(data.own)) history.replaceState({ own: data.own }, "");
}
