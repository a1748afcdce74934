export default function ({ parentElement, data }) {
  const root = parentElement.querySelector(".root");
  if (!root.firstChild) {
    root.innerHTML = `<textarea readonly rows="7" aria-label="The report"></textarea>
      <button type="button" aria-live="polite"></button>`;
  }
  const [report, button] = root.children;
  report.value = data.text;
  button.textContent = "Copy the report";
  button.onclick = async () => {
    report.select(); // a plain-http page has no clipboard API, and the older way copies the selection
    const copied = await navigator.clipboard?.writeText(data.text).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "✓ Copied" : "Copy it from above";
  };
}
