/** Aborts on Ctrl-C, SIGTERM or a closed terminal. A repeat does nothing: npm sends each twice. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
  return controller.signal;
}
