export const CHANNELS = {
  call: 'throughline:call',
  drop: 'throughline:drop',
  event: 'throughline:event',
} as const;
