import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { ADDRESS } from "./support/host.js";
import { exchange, table } from "./support/setup.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * A host behind nginx, which speaks HTTPS. Phones on one computer have one address, so each
 * names its own in a cookie that only this nginx reads.
 * @param {import("node:test").TestContext} t
 * @param {string} upstreamPath With `/`, nginx takes the sub-path off.
 */
async function behindProxy(t, upstreamPath) {
  const port = await freePort();
  const url = `https://far.localhost:${port}/play/five`;
  const { host, phone } = await table(t, `--url ${url} --passcode sesame`);
  const file = (/** @type {string} */ name) => join(host.home, name);
  const certificate = ["-keyout", file("key.pem"), "-out", file("cert.pem"), "-subj", "/CN=far.localhost"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...certificate], { stdio: "ignore" });
  writeFileSync(
    file("nginx.conf"),
    `daemon off; master_process off; pid ${file("pid")}; error_log stderr notice; events {}
    http { access_log off; server {
      listen 127.0.0.1:${port} ssl; ssl_certificate ${file("cert.pem")}; ssl_certificate_key ${file("key.pem")};
      location /play/five${upstreamPath} {
        proxy_pass http://${ADDRESS}:${host.port}${upstreamPath};
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection upgrade;
        proxy_set_header X-Forwarded-For $cookie_address;
      } } }`,
  );
  const nginx = spawn("nginx", ["-c", file("nginx.conf")], { stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => nginx.kill());
  await once(createInterface(nginx.stderr), "line");

  const from = async (/** @type {string} */ address, /** @type {string} */ name) => {
    const cookie = { name: "address", value: address, domain: "far.localhost", path: "/", expires: -1 };
    const cookies = [{ ...cookie, httpOnly: false, secure: true, sameSite: /** @type {const} */ ("Lax") }];
    const guest = await phone(url, { ignoreHTTPSErrors: true, storageState: { cookies, origins: [] } });
    await guest.page.getByLabel("Your name").fill(name);
    await guest.page.getByLabel("Passcode").fill("sesame");
    await guest.press("Play");
    return guest;
  };
  return { host, from };
}

for (const upstreamPath of ["", "/"]) {
  test(`a game is played over HTTPS under a sub-path that the proxy ${upstreamPath ? "takes off" : "keeps"}`, async (t) => {
    const { host, from } = await behindProxy(t, upstreamPath);
    const guest = await from("192.0.2.1", "Bo");
    await host.expect("connected Bo");
    await exchange(host, guest, "h8 a1 i8 a2");
    await guest.page.reload();
    await exchange(host, guest, "j8 a3 k8 a4 l8");
    await host.expect("over black five");
  });
}

test("behind a proxy, a removal keeps out that visitor and no namesake elsewhere", async (t) => {
  const { host, from } = await behindProxy(t, "");
  await from("192.0.2.1", "Bo");
  await host.expect("connected Bo");
  host.type("remove");
  await host.expect("disconnected");
  await (await from("192.0.2.1", "Bo")).sees("removed you");
  await from("192.0.2.2", "Bo");
  await host.expect("connected Bo");
});

test("every request is answered on a connection that a proxy keeps open", async (t) => {
  const { host } = await table(t);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  t.after(() => agent.destroy());
  for (let request = 0; request < 120; request++) {
    const [response] = await once(get(`${host.url}icon.svg`, { agent }), "response");
    assert.equal(response.statusCode, 200);
    await once(response.resume(), "end");
  }
});
