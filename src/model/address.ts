/** A failure of the model's server, or a refusal to use it. The message gives the cause and the cure. */
export class ModelFault extends Error {
  /** `answer`: only this request went wrong, so the next may do better. */
  constructor(
    message: string,
    readonly scope: 'server' | 'answer' = 'server',
  ) {
    super(message);
  }
}

const EXAMPLE = 'such as http://127.0.0.1:11434';

/** `URL` has already turned every way of writing an address into these forms. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The origin of a server on this computer. Throws a `ModelFault` for any other address. */
export function loopbackOrigin(address: string): string {
  const typed = address.trim();
  const whole = /^[a-z][a-z\d+.-]*:\/\//i.test(typed) ? typed : `http://${typed}`;
  if (!URL.canParse(whole))
    throw new ModelFault(`“${typed}” is not an address. Give one ${EXAMPLE}.`);
  const { protocol, hostname, username, password, pathname, origin } = new URL(whole);
  if (!LOOPBACK.test(hostname)) {
    throw new ModelFault(
      `${hostname} is not this computer, and the manuscript is never sent anywhere else. Give a loopback address, ${EXAMPLE}.`,
    );
  }
  if (protocol !== 'http:' || username || password || !/^\/(v1\/?)?$/.test(pathname)) {
    throw new ModelFault(`Give the server’s plain http address and port, ${EXAMPLE}.`);
  }
  return origin;
}
