// `readings` has, for each text that the server was told of: its lines, the text that this tab believes is stored,
// and the number and fate of the last write over it. `unsaved` has what could not be stored. It outlasts the server's
// session, which ends when a phone sleeps, and its copy in sessionStorage outlasts a reload.
const UNSAVED = "vijayanagara-tutor-unsaved";
const attempt = (action) => { try { return action(); } catch { return null; } };
const tab = (window.tutorStore ??= { unsaved: attempt(() => JSON.parse(sessionStorage.getItem(UNSAVED))) ?? {} });

const linesOf = (text) => text?.split("\n");
const newReading = (text) => ({ lines: linesOf(text), text, number: 0, problem: null });

function remember(name, text) {
  const reading = Math.random().toString(36).slice(2);
  tab.readings.set(`${name} ${reading}`, newReading(text));
  return reading;
}

// A slot that was empty at the start has the reading "".
function known(name, reading) {
  if (!reading && !tab.readings.has(`${name} `)) tab.readings.set(`${name} `, newReading(null));
  return tab.readings.get(`${name} ${reading}`);
}

function hold(name, unsaved) {
  if (!unsaved && !tab.unsaved[name]) return;
  if (unsaved) tab.unsaved[name] = unsaved;
  else delete tab.unsaved[name];
  attempt(() => sessionStorage.removeItem(UNSAVED));
  attempt(() => sessionStorage.setItem(UNSAVED, JSON.stringify(tab.unsaved)));
}

function storedNames(prefix) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

function load(prefix) {
  const slots = {};
  for (const name of new Set([...storedNames(prefix), ...Object.keys(tab.unsaved)])) {
    const text = attempt(() => localStorage.getItem(prefix + name));
    const reading = (tab.latest[name] = remember(name, text));
    slots[name] = { text, reading };
    const unsaved = tab.unsaved[name];
    if (!unsaved) continue;
    const problem = unsaved.over === text ? unsaved.problem : "changed";
    slots[name].unsaved = { text: unsaved.text, problem };
    if (problem !== "changed") known(name, reading).problem = problem;
  }
  return { event: "load", slots };
}

// Returns a report only when there is news, since each report costs the server a run.
function write(prefix, { name, lines, reading, number, overrules }) {
  const mine = known(name, reading);
  if (!mine || number <= mine.number) return null;
  mine.number = number;
  tab.latest[name] = reading;
  const text = lines && lines.map((line) => (typeof line === "number" ? mine.lines[line] : line)).join("\n");
  const report = { event: "write", name, after: reading, problem: null };
  try {
    const found = localStorage.getItem(prefix + name);
    if (found !== mine.text && found !== text && !overrules) {
      hold(name, { text, over: mine.text, problem: "changed" });
      return { ...report, problem: "changed", text: found, reading: remember(name, found) };
    }
    if (text === null) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, text);
    mine.text = text;
  } catch (error) {
    report.problem = error.name === "QuotaExceededError" ? "full" : "blocked";
  }
  hold(name, report.problem && { text, over: mine.text, problem: report.problem });
  if (report.problem === mine.problem) return null;
  mine.problem = report.problem;
  return report;
}

// What other tabs have written since this one last looked.
function news(prefix) {
  return [...new Set([...storedNames(prefix), ...Object.keys(tab.latest)])].flatMap((name) => {
    const after = tab.latest[name] ?? "";
    const mine = known(name, after);
    const text = attempt(() => localStorage.getItem(prefix + name));
    if (text === mine.text || tab.unsaved[name]) return [];
    const reading = (tab.latest[name] = remember(name, text));
    return [{ event: "news", name, after, number: mine.number, text, reading }];
  });
}

export default function ({ parentElement, data, key, setTriggerValue }) {
  if (tab.visit !== data.visit) Object.assign(tab, { visit: data.visit, readings: new Map(), latest: {}, loaded: false });
  const root = parentElement.querySelector(".root");
  const send = (reports) => reports.length && setTriggerValue("reports", reports);
  if (data.load && root.answered !== data.visit) {
    root.answered = data.visit;
    tab.loaded = true;
    send([load(data.prefix)]);
  }
  send((data.writes ?? []).map((wanted) => write(data.prefix, wanted)).filter(Boolean));
  if (!key.endsWith("before")) return; // the one copy that is on every page
  if (!tab.look) {
    for (const event of ["focus", "visibilitychange"]) addEventListener(event, () => document.hidden || tab.look());
  }
  tab.look = () => tab.loaded && send(news(data.prefix));
}
