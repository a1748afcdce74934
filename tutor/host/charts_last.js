// Starting Plotly holds the browser for a second or more. From its cache, that would come before the answer.
await new Promise((start) => {
  const drawn = () => document.querySelector('[data-testid="stHtml"]');
  const look = () => (drawn() ? setTimeout(start, 100) : requestAnimationFrame(look));
  look();
});
export default (await import("streamlit-charts")).default;
