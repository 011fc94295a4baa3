import { vi } from "vitest";

/** Runs a `parley` command's `main` in this process. Gives what it printed, and why it failed. */
export async function runCommand(
  main: (args: string[]) => Promise<void>,
  ...args: string[]
): Promise<{ output: string; error?: string }> {
  const lines: string[] = [];
  const spy = vi.spyOn(console, "log").mockImplementation((line) => lines.push(line));
  const error = await main(args).then(
    () => undefined,
    (thrown: Error) => thrown.message,
  );
  spy.mockRestore();
  return { output: lines.join("\n"), error };
}
