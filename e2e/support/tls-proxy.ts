import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { removeFolder, scratchFolder } from "./database";

export interface TlsProxy {
  url: string;
  /** The address that it reports for every visitor. */
  visitor: string;
  stop(): void;
}

/** A reverse proxy as plain as they come: it replaces `Host`, and says nothing of the public one. */
export async function startTlsProxy(upstreamPort: number): Promise<TlsProxy> {
  const server = createServer(selfSigned(), (incoming, outgoing) => {
    const { method, url: path } = incoming;
    const hops = [incoming.headers["x-forwarded-for"] ?? [], proxy.visitor].flat().join(", ");
    const headers = {
      ...incoming.headers,
      host: `127.0.0.1:${upstreamPort}`,
      "x-forwarded-for": hops,
    };
    const target = { host: "127.0.0.1", port: upstreamPort, method, path, headers, agent: false };
    const upstream = request(target, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy: TlsProxy = {
    url: `https://localhost:${(server.address() as AddressInfo).port}`,
    visitor: "192.0.2.1",
    stop: () => server.close().closeAllConnections(),
  };
  return proxy;
}

function selfSigned(): { key: Buffer; cert: Buffer } {
  const cwd = scratchFolder();
  const args = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert";
  execFileSync("openssl", args.split(" "), { cwd, stdio: "ignore" });
  const pair = { key: readFileSync(join(cwd, "key")), cert: readFileSync(join(cwd, "cert")) };
  removeFolder(cwd);
  return pair;
}
