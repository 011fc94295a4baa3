import { Accounts, type NewUser, type SandboxUser } from "../accounts";
import type { Faults } from "../faults";
import { SandboxServer } from "../http";
import { googleError } from "./errors";

export interface GoogleSandbox {
  url: string;
  server: SandboxServer;
  faults: Faults;
  accounts: Accounts;
  addUser(user: NewUser): SandboxUser;
  stop(): Promise<void>;
}

export async function startGoogle(): Promise<GoogleSandbox> {
  const accounts = new Accounts(googleError);
  const server = await SandboxServer.start({
    errorReply: googleError,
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
