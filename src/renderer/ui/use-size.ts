import { useCallback, useState, useSyncExternalStore } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** The size of the element that is given the ref, known before it is first painted. */
export function useSize(): [Size, (element: HTMLElement | null) => void] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((last) =>
        last.width === width && last.height === height ? last : { width, height },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [size, ref];
}

/** As the styles have it. */
const NARROW = matchMedia('(width < 1200px)');

function watchWidth(onChange: () => void) {
  NARROW.addEventListener('change', onChange);
  return () => NARROW.removeEventListener('change', onChange);
}

export const useIsNarrow = (): boolean => useSyncExternalStore(watchWidth, () => NARROW.matches);
