import { type ComponentType, useEffect } from 'react';
import { create } from 'zustand';

const loaders: (() => Promise<void>)[] = [];

/**
 * A component whose code the first paint does not wait for. `React.lazy` would hold it back for a
 * third of a second at its first showing, even with the code at hand.
 */
export function deferred(fetchCode: () => Promise<ComponentType>): ComponentType {
  const useCode = create<{ Loaded?: ComponentType; fault?: Error }>(() => ({}));
  const load = () =>
    fetchCode().then(
      (Loaded) => useCode.setState({ Loaded }),
      (fault: Error) => useCode.setState({ fault }),
    );
  loaders.push(load);
  return function Deferred() {
    const { Loaded, fault } = useCode();
    useEffect(() => void (Loaded ?? load()), [Loaded]);
    if (Loaded) return <Loaded />;
    if (fault) throw fault;
    return null;
  };
}

/** Fetches what was put off, a piece at a time while the window has nothing else to do. */
export async function loadDeferred(): Promise<void> {
  for (const load of loaders.splice(0)) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    await load();
  }
}
