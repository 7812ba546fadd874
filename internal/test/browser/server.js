// A real server on the memory store, for one test file.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const adminToken = 'admin-token-of-the-browser-tests-0123456789';

process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));

function binary() {
  if (!process.env.BAULE_SERVER) {
    process.env.BAULE_SERVER = join(root, 'node_modules/.cache/baule/api.exe');
    execFileSync('go', ['build', '-o', process.env.BAULE_SERVER, './cmd/api'], { cwd: root, stdio: 'inherit' });
  }
  return process.env.BAULE_SERVER;
}

/** The server's URL, from the line that it logs once it listens. */
function announcedURL(child, log) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(`the server did not start:\n${log()}`));
    const deadline = setTimeout(fail, 60_000);
    child.once('exit', fail);
    function look() {
      const [, address] = log().match(/listening.*?(127\.0\.0\.1:\d+)\D/) ?? [];
      if (!address) return;
      clearTimeout(deadline);
      resolve(`http://${address}`);
    }
    child.stdout.on('data', look);
    child.stderr.on('data', look);
  });
}

/**
 * Starts a server, which ends with the test file. `settings` is its environment, and `files`
 * (name to content) are written to its working folder.
 */
export async function startServer(settings = {}, files = {}) {
  const program = binary();
  const cwd = mkdtempSync(join(tmpdir(), 'baule-test-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const env = { SYSTEMROOT: process.env.SYSTEMROOT, GORACE: 'halt_on_error=1', PORT: 0, ADMIN_TOKEN: adminToken, RATE_LIMITS: 'off', ...settings };
  const child = spawn(program, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (log = (log + chunk).slice(-20_000))).unref();
  }
  child.unref();
  process.on('exit', () => {
    child.kill('SIGKILL');
    rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  });

  const url = await announcedURL(child, () => log);

  /** Gives the answer's JSON, and throws on a refusal. Every call has a fresh Idempotency-Key. */
  async function call(method, path, body, token) {
    const response = await fetch(url + path, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: {
        'Idempotency-Key': randomUUID(),
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : null;
  }

  let players = 0;
  return {
    url,
    adminToken: env.ADMIN_TOKEN,
    log: () => log,
    call,
    admin: (method, path, body) => call(method, path, body, env.ADMIN_TOKEN),
    /** A new account: the answer of the registration, with `email`, `password` and `call`. */
    async register(nickname = `player${++players}`) {
      const login = { email: `${nickname}@example.com`, password: 'a good password' };
      const tokens = await call('POST', '/auth/register', { ...login, nickname });
      return { ...login, ...tokens, call: (method, path, body) => call(method, path, body, tokens.access_token) };
    },
  };
}
