// Keeps the game up to date: the socket's events, the passing seconds, and a slow poll for what has
// no event, such as a new mission on the board.
import { language, session, t, toast } from '../shell/index.js';
import { isDue, secondsUntil, setClock, setClockByHttp } from './clock.js';
import { connectLive } from './live.js';
import { changed, cityOf, game, playing, refresh, takePrices } from './state.js';

const POLL_MS = 20_000;
const BOARD_MS = 1000;

/** @type {import('./live.js').Live | null} */
let live = null;
/** @type {import('./live.js').LiveStatus} */
let status = 'connecting';
/** @type {Promise<void> | undefined} */
let clockSet;
let boardsStale = false;
/** The runs whose end the player has been told of. @type {Set<string>} */
const announced = new Set();

export const liveStatus = () => status;

/** Opens the player's socket unless it is open, and resolves once the server's time is known. */
export async function connect() {
  await (clockSet ??= setClockByHttp());
  if (live || !session.user()) return;
  live = connectLive({ token: session.token, onStatus });
  live.on('market:updated', (prices) => {
    takePrices(prices);
    // The player has travelled in another tab.
    if (playing() && prices.cityId !== game.market.city.id) refresh();
  });
  live.on('leaderboard:updated', () => (boardsStale = true));
  live.on('mission:completed', (run) => {
    announceDue(run.playerMissionId, translated(run).title);
    refresh(['runs']);
  });
  live.on('player:notification', (note) => {
    if (note.type === 'levelUp') toast(t('news.level', { level: note.level }), 'good');
    else announced.add(note.playerMissionId);
    refresh();
  });
  live.on('worldEvent:started', (event) => announceEvent('news.started', event));
  live.on('worldEvent:ended', (event) => announceEvent('news.ended', event));
}

/** @param {import('./live.js').LiveStatus} next */
function onStatus(next) {
  // Each new attempt would make the sign flicker.
  if (next !== 'connecting') status = next;
  if (next === 'online') catchUp();
  changed();
}

function catchUp() {
  if (document.hidden || !live) return;
  if (status === 'online') live.ping().then(setClock, () => {});
  else setClockByHttp();
  refresh();
}

/** @param {any} payload */
const translated = (payload) => ({ ...payload, ...payload.translations?.[language()] });

/** @param {string} runId @param {string} title */
function announceDue(runId, title) {
  if (announced.has(runId)) return;
  announced.add(runId);
  toast(t('news.due', { title }));
}

/** @param {string} message @param {import('./types.js').WorldEvent} event */
function announceEvent(message, event) {
  if (!playing()) return;
  toast(t(message, { name: translated(event).name, place: cityOf(event.cityId)?.name ?? t('event.everywhere') }));
  refresh(['events', 'cities', 'market', 'offers']);
}

function tick() {
  const due = playing() ? game.runs.filter(isDue) : [];
  document.documentElement.toggleAttribute('data-mission-due', due.length > 0);
  if (document.hidden) return;
  for (const run of due) {
    // One that was over before the page opened is no news.
    if (-secondsUntil(run.completesAt) < performance.now() / 1000) announceDue(run.id, run.mission.title);
  }
  changed();
}

async function followBoards() {
  if (boardsStale && playing() && !document.hidden) {
    boardsStale = false;
    await refresh(['money', 'reputation']);
  }
  setTimeout(followBoards, BOARD_MS);
}

export function startFeed() {
  session.onChange(() => {
    live?.close();
    live = null;
    status = 'connecting';
  });
  document.addEventListener('visibilitychange', catchUp);
  setInterval(catchUp, POLL_MS);
  setInterval(tick, 500);
  followBoards();
}
