export default function ({ parentElement }) {
  const root = parentElement.querySelector(".root");
  root.innerHTML = `<button type="button">Print</button>`;
  root.firstChild.onclick = () => window.print();
}
