// Runs real clients for a Go test: commands come in on stdin and events go out on stdout, one
// JSON object a line.
import { createInterface } from 'node:readline';
import { io } from 'socket.io-client';
import { connectLive } from '../../../adapters/web/assets/contrabbandieri/live.js';

function library({ url, tokens, kind }, tell) {
  const transports = { default: {}, websocket: { transports: ['websocket'] }, polling: { transports: ['polling'] } }[kind];
  const socket = io(url, { path: '/ws', auth: { token: tokens[0] }, ...transports });
  socket.io.on('open', () => socket.io.engine.on('upgrade', () => tell('upgrade')));
  socket.on('connect', () => tell('connect'));
  socket.on('connect_error', (error) => tell('connect_error', { message: error.message, code: error.data?.code }));
  socket.on('disconnect', (reason) => tell('disconnect', reason));
  socket.onAny(tell);
  return () => socket.emitWithAck('client:ping');
}

function page({ url, tokens }, tell) {
  globalThis.location = new URL(url);
  const token = async (refused) => tokens[Math.min(tokens.indexOf(refused) + 1, tokens.length - 1)];
  const live = connectLive({ token, onStatus: (status) => tell(status === 'online' ? 'connect' : status) });
  for (const name of ['news', 'mark']) live.on(name, (payload) => tell(name, payload));
  return async () => ({ serverTime: await live.ping() });
}

const pings = [];
for await (const line of createInterface({ input: process.stdin })) {
  const command = JSON.parse(line);
  const tell = (name, payload = null) => console.log(JSON.stringify({ client: command.client, name, payload }));
  if (command.url) pings[command.client] = (command.kind === 'page' ? page : library)(command, tell);
  else pings[command.client]().then((answer) => tell('pong', answer));
}
process.exit();
