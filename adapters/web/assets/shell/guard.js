// Keeps a press from landing on a button that the player never chose.

/** Longer than a tap that was meant for what stood there before, and comes half a second late. */
const GUARD_MS = 800;

/**
 * Makes a button that has just appeared, or just changed its meaning, take no press for a moment.
 * It keeps the focus meanwhile.
 * @template {HTMLElement} Button @param {Button} button @param {number} [atLeast] milliseconds
 */
export function guarded(button, atLeast = 0) {
  clearTimeout(Number(button.dataset.guarded));
  button.ariaDisabled = 'true';
  button.dataset.guarded = String(setTimeout(() => {
    button.ariaDisabled = null;
    delete button.dataset.guarded;
  }, Math.max(GUARD_MS, atLeast)));
  return button;
}

/**
 * Drops presses on `guarded` buttons. It also drops the second half of a double click and the repeats
 * of a held Enter, since the first may have changed the page. Only a button marked `data-repeat` takes those.
 */
export function guardPresses() {
  const single = ':is(main, dialog, .orders) :is(a, button):not([data-repeat])';
  /** @param {Event} event @param {string} selector */
  function dropOn(event, selector) {
    if (!(event.target instanceof Element && event.target.closest(selector))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', (event) => dropOn(event, event.detail > 1 ? `${single}, [data-guarded]` : '[data-guarded]'), true);
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && dropOn(event, single), true);
}
