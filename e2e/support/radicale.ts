import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { basicAuthorization } from "@/lib/providers/calendar/feed/http";

export interface Radicale {
  url: string;
  username: string;
  password: string;
  /** A request as the account's owner, as their own calendar program would make it. */
  request(method: string, path: string, body?: string): Promise<Response>;
  /** Makes an empty calendar and returns its path. */
  addCalendar(name?: string): Promise<string>;
  stop(): Promise<void>;
}

export function hasRadicale(): boolean {
  return spawnSync("radicale", ["--version"]).status === 0;
}

/** Starts the Radicale CalDAV server from PATH, on a free port, with one account. */
export async function startRadicale(): Promise<Radicale> {
  const [username, password] = ["olga", randomUUID()];
  const folder = await mkdtemp(join(tmpdir(), "parley-radicale-"));
  const host = `127.0.0.1:${await freePort()}`;
  await writeFile(join(folder, "users"), `${username}:${password}\n`);
  const settings = [
    `[server]\nhosts = ${host}`,
    `[auth]\ntype = htpasswd\nhtpasswd_filename = ${folder}/users\nhtpasswd_encryption = plain\ndelay = 0`,
    `[storage]\nfilesystem_folder = ${folder}/data`,
  ];
  await writeFile(join(folder, "config"), settings.join("\n"));
  const child = spawn("radicale", ["--config", join(folder, "config")], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const log = text(child.stderr);
  const exited = once(child, "exit");
  const url = `http://${host}`;

  async function request(method: string, path: string, body?: string): Promise<Response> {
    const headers = { authorization: basicAuthorization(username, password) };
    const response = await fetch(url + path, { method, headers, body });
    if (!response.ok) throw new Error(`Radicale answered ${method} with ${response.status}.`);
    return response;
  }

  while (!(await request("PROPFIND", `/${username}/`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`Radicale did not start: ${await log}`);
    await sleep(50);
  }
  return {
    url,
    username,
    password,
    request,
    async addCalendar(name = "Work") {
      const path = `/${username}/${randomUUID()}/`;
      const set = `<set xmlns="DAV:"><prop><displayname>${name}</displayname></prop></set>`;
      await request(
        "MKCALENDAR",
        path,
        `<mkcalendar xmlns="urn:ietf:params:xml:ns:caldav">${set}</mkcalendar>`,
      );
      return path;
    },
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
