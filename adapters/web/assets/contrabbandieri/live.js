// A Socket.IO client for the server's live events: WebSocket only, and it reconnects by itself.
// See "Live events" in docs/smuggling.md.

/** @typedef {'connecting' | 'online' | 'offline' | 'refused'} LiveStatus */

/**
 * @typedef {object} LiveOptions
 * @property {(refused?: string) => Promise<string>} token An access token that is good now. It is
 *   given the one that the server last turned down.
 * @property {(status: LiveStatus) => void} [onStatus] Events are lost while it is not `online`, so
 *   read the state again each time it is. `refused` is final.
 */

/**
 * @typedef {object} Live
 * @property {(name: string, listener: (payload: any) => void) => () => void} on Returns the way to stop listening.
 * @property {() => Promise<Date>} ping The server's time. Rejects while offline.
 * @property {() => void} close
 */

const HANDSHAKE_MS = 15_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;

// An Engine.IO packet type, and after a 4 the Socket.IO one.
const OPEN = '0';
const CLOSE = '1';
const PING = '2';
const PONG = '3';
const CONNECT = '40';
const DISCONNECT = '41';
const EVENT = '42';
const ACK = '43';
const CONNECT_ERROR = '44';

/** @param {LiveOptions} options @returns {Live} */
export function connectLive({ token, onStatus = () => {} }) {
  const events = new EventTarget();
  /** @type {Map<number, {resolve: (time: Date) => void, reject: (error: Error) => void}>} */
  const pings = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {LiveStatus} */
  let status = 'connecting';
  /** @type {string | undefined} */
  let refused;
  /** The next attempt, or the end of the server's allowed silence. @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let silenceMs = HANDSHAKE_MS;
  let failures = 0;
  let nextPing = 0;
  let closed = false;

  /** @param {LiveStatus} next */
  function become(next) {
    status = next;
    onStatus(next);
  }

  /** @param {() => void} action @param {number} ms */
  function schedule(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
      socket = null;
    }
    for (const ping of pings.values()) ping.reject(new Error('the connection was lost'));
    pings.clear();
  }

  function retry() {
    hangUp();
    // The random share keeps a restarted server from meeting all its clients at once.
    schedule(connect, Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random()));
    become('offline');
  }

  function close() {
    closed = true;
    hangUp();
  }

  function giveUp() {
    close();
    become('refused');
  }

  async function connect() {
    if (closed) return;
    become('connecting');
    const offered = await token(refused).catch((error) => {
      if (!closed) (error?.status === 401 ? giveUp : retry)();
    });
    if (closed || offered === undefined) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws/?EIO=4&transport=websocket`);
    socket.onclose = retry;
    socket.onmessage = (message) => receive(String(message.data), offered);
    schedule(retry, HANDSHAKE_MS);
  }

  /** @param {string} packet @param {string} offered */
  function receive(packet, offered) {
    const [, type, id, json] = /^(4\d|\d)(\d*)(.*)$/s.exec(packet) ?? [];
    const data = json ? JSON.parse(json) : null;
    schedule(retry, silenceMs);
    switch (type) {
      case OPEN:
        silenceMs = data.pingInterval + data.pingTimeout;
        socket?.send(CONNECT + JSON.stringify({ token: offered }));
        break;
      case PING:
        socket?.send(PONG);
        break;
      case CONNECT:
        failures = 0;
        refused = undefined;
        become('online');
        break;
      case EVENT:
        events.dispatchEvent(new CustomEvent(data[0], { detail: data[1] }));
        break;
      case ACK:
        pings.get(Number(id))?.resolve(new Date(data[0].serverTime));
        pings.delete(Number(id));
        break;
      case CONNECT_ERROR:
        // One renewed token is worth a try.
        (refused ? giveUp : retry)();
        refused = offered;
        break;
      case DISCONNECT:
        // After a new password this tab may hold a good token. With too many tabs open, coming
        // back would only push out another, so it takes a new token to try again.
        hangUp();
        token().then((now) => closed || (now === offered ? giveUp() : retry()), () => closed || giveUp());
        break;
      case CLOSE:
        retry();
    }
  }

  queueMicrotask(connect);
  return {
    on(name, listener) {
      const relay = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
      events.addEventListener(name, relay);
      return () => events.removeEventListener(name, relay);
    },
    ping: () =>
      new Promise((resolve, reject) => {
        if (status !== 'online' || !socket) return reject(new Error('not connected'));
        pings.set(nextPing, { resolve, reject });
        socket.send(`${EVENT}${nextPing++}["client:ping"]`);
      }),
    close,
  };
}
