// PARLEY_URL=http://localhost:3000 PARLEY_TOKEN=... node scripts/token-proxy.mjs PORT
// For the MCP conformance tool, which cannot send a token. Any local program can use it meanwhile.
import { createServer, request } from "node:http";

const { PARLEY_URL, PARLEY_TOKEN } = process.env;

createServer((incoming, response) => {
  const headers = { ...incoming.headers, authorization: `Bearer ${PARLEY_TOKEN}` };
  const onward = request(PARLEY_URL + incoming.url, { method: incoming.method, headers });
  onward.on("response", (answer) => {
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  });
  onward.on("error", () => response.destroy());
  incoming.pipe(onward);
}).listen(Number(process.argv[2]), "127.0.0.1");
