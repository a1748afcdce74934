// Streamlit adds an entry to the browser's history at every change of the address. Here a change replaces the entry,
// unless the reader followed a link or the server says that a screen was left.
function takeOver() {
  const tab = { push: history.pushState.bind(history) };
  history.pushState = (state, title, url) => {
    const staying = new URL(url, location.href).pathname === location.pathname && window.event?.type !== "click";
    if (staying) history.replaceState(history.state, title, url);
    else tab.push(state, title, url);
  };
  // Before Streamlit reads an earlier address, the reader's own values come out of it: the memory has newer ones.
  const freshen = ({ state }) => state?.own && history.replaceState(state, "", `?${without(location.search, state.own)}`);
  addEventListener("popstate", freshen, true);
  return tab;
}

function without(query, names) {
  const parameters = new URLSearchParams(query);
  for (const name of names) parameters.delete(name);
  parameters.set("back", "1");
  return parameters;
}

export default function ({ data }) {
  const tab = (window.tutorHistory ??= takeOver());
  if (tab.visit !== data.visit) Object.assign(tab, { visit: data.visit, left: 0 });
  const here = data.route === "/" ? location.pathname.endsWith("/") : location.pathname.endsWith(data.route);
  for (const { number, query, own } of data.left) {
    if (number <= tab.left) continue;
    tab.left = number;
    if (!here) continue;
    const now = location.href;
    history.replaceState({ own }, "", location.pathname + (query && `?${query}`));
    tab.push({}, "", now);
  }
  if (here && JSON.stringify(history.state?.own) !== JSON.stringify(data.own)) history.replaceState({ own: data.own }, "");
}
