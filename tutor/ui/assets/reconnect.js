// After a long sleep or a server restart, Streamlit reconnects but waits for a tap, which it then drops.
// Asking for a run at once reopens the game from storage before the player touches anything.
export default function ({ setTriggerValue }) {
  const app = document.querySelector('[data-testid="stApp"]');
  const watcher = new MutationObserver(() => {
    if (app.dataset.testConnectionState === "CONNECTED") setTriggerValue("back", Date.now());
  });
  if (app) watcher.observe(app, { attributeFilter: ["data-test-connection-state"] });
  return () => watcher.disconnect();
}
