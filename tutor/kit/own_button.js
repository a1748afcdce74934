// A button for what a browser does only within the tap itself: copying, and printing.
function linkOf({ url, mark }) {
  const link = new URL(url ?? location.href, location.href);
  // In a host's frame, the link is to the page itself. Community Cloud keeps the frame's page under /~/+.
  link.pathname = link.pathname.replace(/^\/~\/\+\//, "/");
  link.search = link.search.slice(1).split("&").filter((part) => !/^embed(_options)?=/.test(part)).join("&");
  if (!link.searchParams.has(mark)) link.search += `${link.search && "&"}${mark}=1`;
  return link.href;
}

export default function ({ parentElement, data }) {
  const root = parentElement.querySelector(".root");
  if (!root.firstChild) {
    root.innerHTML = `<button type="button" aria-live="polite"></button>
      <textarea readonly hidden aria-label="To copy by hand"></textarea>`;
  }
  const [button, field] = root.children;
  button.textContent = data.label;
  button.onclick = async () => {
    if (data.print) return print();
    field.value = data.text ?? linkOf(data);
    let copied = true;
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // A plain-http page has no clipboard API. If the older way fails too, the text stays on show.
      field.hidden = false;
      field.focus();
      field.setSelectionRange(0, field.value.length);
      copied = document.execCommand("copy");
      if (copied) button.focus();
    }
    field.hidden = copied;
    button.textContent = copied ? "✓ Copied" : "Copy it from here:";
    if (copied) setTimeout(() => (button.textContent = data.label), 2000);
  };
}
