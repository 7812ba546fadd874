// Which key is signed in, and what it may do.
import { recall } from './tab.js';

/** A key's scopes never change, so the tab keeps them from the sign-in. @returns {import('./types.js').Key | null} */
export const ownKey = () => recall('key');

/** Whether the key has any of these scopes. @param {...string} scopes */
export const can = (...scopes) => scopes.some((scope) => ownKey()?.scopes.includes(scope));

export const isAdminToken = () => ownKey()?.id === 0;
