// For each reading: the lines read, the text that this tab believes is stored, and its last write and its fate.
const readings = (window.tutorReadings ??= new Map());

function remember(text, problem = null) {
  const reading = Math.random().toString(36).slice(2);
  readings.set(reading, { lines: text?.split("\n"), text, number: 0, problem });
  return reading;
}

function read(key) {
  try {
    const text = localStorage.getItem(key);
    return { text, reading: remember(text), problem: null };
  } catch {
    return { text: null, reading: remember(null, "blocked"), problem: "blocked" };
  }
}

// Returns a report only when there is news, since each report costs the server a run.
function write(key, { lines, reading, number }) {
  const known = readings.get(reading);
  if (!known || number <= known.number) return null;
  known.number = number;
  const text = lines && lines.map((line) => (typeof line === "number" ? known.lines[line] : line)).join("\n");
  let problem = null;
  try {
    const found = localStorage.getItem(key);
    if (found !== known.text && found !== text) {
      return { problem: "changed", text: found, reading: remember(found) };
    }
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    known.text = text;
  } catch (error) {
    problem = error.name === "QuotaExceededError" ? "full" : "blocked";
  }
  if (problem === known.problem) return null;
  known.problem = problem;
  return { problem };
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  const reports = [];
  if (data.read && !root.answered) {
    root.answered = true;
    reports.push({ event: "read", name: data.read, ...read(data.prefix + data.read) });
  }
  for (const wanted of data.writes ?? []) {
    const news = write(data.prefix + wanted.name, wanted);
    if (news) reports.push({ event: "write", name: wanted.name, after: wanted.reading, ...news });
  }
  if (reports.length) setTriggerValue("reports", reports);
}
