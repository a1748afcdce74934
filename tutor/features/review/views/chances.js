export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  root.innerHTML = data.html; // drawn by the server from numbers and our own words
  root.onclick = ({ target }) => target.dataset.card && setTriggerValue("tap", target.dataset.card);
}
