export const CHANNELS = {
  call: 'throughline:call',
  drop: 'throughline:drop',
  reply: 'throughline:reply',
  event: 'throughline:event',
} as const;

/** The build leaves this in the page, and the main process puts a fresh nonce there at each load. */
export const NONCE_PLACEHOLDER = 'NONCE_FOR_THIS_LOAD';
