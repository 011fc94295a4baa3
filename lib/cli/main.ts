import { CliError } from "./cli-error";

interface Entry {
  usage: string;
  summary: string;
  // Loaded on demand, so that a command which needs no database never pays for one.
  load(): Promise<{ main(args: string[]): Promise<void> }>;
}

const commands: Record<string, Entry> = {
  slots: {
    usage: "slots",
    summary: "Solve scheduling problems, one JSON line each.",
    load: () => import("./slots"),
  },
  busy: {
    usage: "busy FILE --from T --to T --zone Z [--owner EMAIL]",
    summary: "Print the busy time in an .ics file.",
    load: () => import("./busy"),
  },
  "read-reply": {
    usage: "read-reply",
    summary: "Read replies, one JSON line each.",
    load: () => import("./read-reply"),
  },
};

export async function main([name = "", ...args]: string[]): Promise<void> {
  try {
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!command) throw new CliError(`Unknown command "${name}".`);
    await (await command.load()).main(args);
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    console.error(`parley: ${error.message}`);
    process.exitCode = 1;
  }
}
