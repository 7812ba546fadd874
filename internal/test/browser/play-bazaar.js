// A server with the example catalog that has currencies, copies, crafting and offers.
import { readFileSync } from 'node:fs';
import { startServer } from './browser.js';

export async function startBazaar() {
  const file = readFileSync(new URL('../../../examples/catalogs/bazaar.yaml', import.meta.url));
  const server = await startServer({ CATALOG: 'bazaar.yaml' }, { 'bazaar.yaml': file });
  const { version, ...original } = await server.call('GET', '/catalog');

  /** Publishes the example, as `edit` leaves it. `edit` also gets a way to find things by id. */
  function publish(edit = () => {}) {
    const catalog = structuredClone(original);
    edit(catalog, (list, id) => catalog[list].find((item) => item.id === id));
    return server.admin('PUT', '/admin/catalog', catalog);
  }

  const grant = (player, bundle) => server.admin('POST', `/admin/players/${player.user_id}/grants`, { note: 'for the test', ...bundle });
  return { server, publish, grant };
}
