import { h, svg, t } from '../shell/index.js';

const roundSeconds = 30;
const hurryFrom = 10;

/**
 * A ring that empties. It reads the time instead of counting ticks, which a hidden tab would slow.
 * @param {number} endsAt by `performance.now()` @param {AbortSignal} signal stops it @param {() => void} onEnd
 */
export function countdown(endsAt, signal, onEnd) {
  const ring = svg('circle', { class: 'left', cx: 24, cy: 24, r: 21, pathLength: 1 });
  const digits = h('span');
  const warning = h('span', { class: 'visually-hidden', role: 'status' });
  const timer = h('div', { class: 'countdown', role: 'timer', 'aria-label': t('secondsLeft') },
    svg('svg', { viewBox: '0 0 48 48', 'aria-hidden': true }, svg('circle', { cx: 24, cy: 24, r: 21 }), ring), digits, warning);

  function tick() {
    const left = Math.max(0, (endsAt - performance.now()) / 1000);
    digits.textContent = String(Math.ceil(left));
    ring.style.strokeDashoffset = String(1 - left / roundSeconds);
    if (left <= hurryFrom && !warning.textContent) {
      timer.classList.add('bad');
      warning.textContent = t('hurry');
    }
    return left;
  }
  tick();
  const ticking = setInterval(() => {
    if (signal.aborted) {
      clearInterval(ticking);
    } else if (tick() === 0) {
      clearInterval(ticking);
      onEnd();
    }
  }, 200);
  return timer;
}
