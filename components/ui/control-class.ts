/** Text is 16 px on phones, because iOS zooms in on anything smaller. */
export const controlClass =
  "min-h-9 w-full min-w-0 rounded-lg border border-line-strong bg-surface px-3 py-1.5 text-base text-ink " +
  "placeholder:text-muted focus-visible:-outline-offset-1 disabled:bg-sunken disabled:text-muted " +
  "aria-invalid:border-danger sm:text-sm pointer-coarse:min-h-11";
