// Runs before the first paint, so that a chosen theme never flashes the other.
try {
  const theme = JSON.parse(localStorage.getItem('baule.theme') ?? 'null');
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked: the system's theme applies.
}
