import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const COMMIT = "c0ffee".padEnd(40, "0");

export function sha256(bytes) {
  return createHash("sha256").update(bytes).digest("hex");
}

/** A loopback server that notes each request. It closes when the test ends. */
export async function serve(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { server, requests, url: `http://127.0.0.1:${server.address().port}` };
}

/** Answers as a model's server does, and finds nothing. `chats` has the key and the model's name of each question. */
export async function mockModelServer() {
  const chats = [];
  const { url } = await serve(async (request, response) => {
    response.setHeader("content-type", "application/json");
    if (request.method === "GET") return response.end(JSON.stringify({ data: [{ id: "small" }, { id: "large" }] }));
    chats.push({ key: request.headers.authorization, model: (await json(request)).model });
    const message = { role: "assistant", content: JSON.stringify({ findings: [] }) };
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
  });
  return { chats, env: { OCRL_SERVER: `${url}/v1`, OCRL_SERVER_MODEL: "large", OCRL_SERVER_KEY: "test-key" } };
}

/**
 * Answers as the hub does, with `files` by name in any repository, and with ranges. Setting `send` changes how a body
 * is sent.
 */
export async function mockHub(files) {
  const hub = await serve((request, response) => {
    const file = files[new URL(request.url, hub.url).pathname.split("/").at(-1)];
    if (file === undefined) return response.writeHead(404).end();
    const bytes = Buffer.from(file);
    const etag = `"${sha256(bytes)}"`;
    const isSame = (request.headers["if-range"] ?? etag) === etag;
    const start = isSame ? Number(/\d+/.exec(request.headers.range ?? "0")[0]) : 0;
    if (start >= bytes.length) return response.writeHead(416).end();
    response.writeHead(start > 0 ? 206 : 200, {
      etag,
      "x-repo-commit": COMMIT,
      "content-length": bytes.length - start,
      ...(start > 0 && { "content-range": `bytes ${start}-${bytes.length - 1}/${bytes.length}` }),
    });
    if (request.method === "HEAD") return response.end();
    hub.send(bytes.subarray(start), response);
  });
  return Object.assign(hub, {
    env: { HF_ENDPOINT: hub.url },
    send: (bytes, response) => response.end(bytes),
    downloads: () => hub.requests.filter(({ method }) => method === "GET"),
  });
}
