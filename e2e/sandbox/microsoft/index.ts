import { Accounts, type NewUser, type SandboxUser } from "../accounts";
import type { Faults } from "../faults";
import { SandboxServer } from "../http";
import { graphError } from "./errors";

export interface MicrosoftSandbox {
  url: string;
  server: SandboxServer;
  faults: Faults;
  accounts: Accounts;
  addUser(user: NewUser): SandboxUser;
  stop(): Promise<void>;
}

export async function startMicrosoft(): Promise<MicrosoftSandbox> {
  const accounts = new Accounts(graphError);
  const server = await SandboxServer.start({
    errorReply: graphError,
    identify: (headers) => accounts.identify(headers),
  });
  return {
    url: server.url,
    server,
    faults: server.faults,
    accounts,
    addUser: (user) => accounts.add(user),
    stop: () => server.stop(),
  };
}
