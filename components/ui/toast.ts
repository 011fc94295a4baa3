let listener: ((message: string) => void) | undefined;

/** Shows and announces a short confirmation. False on a page that has no `Toaster`. */
export function toast(message: string): boolean {
  listener?.(message);
  return listener !== undefined;
}

export function onToast(show: (message: string) => void): () => void {
  listener = show;
  return () => (listener = undefined);
}
