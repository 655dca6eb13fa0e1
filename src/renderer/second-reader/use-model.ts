import { useCallback, useEffect, useState } from 'react';
import { type Answer, ask, attempt } from '../app';

const EVERY = 1000;

type Steering = 'start' | 'pause' | 'cancel' | 'forgetAnswers';

/** The local model's setting and progress, asked for again every second while it is switched on. */
export function useModel() {
  const [model, setModel] = useState<Answer<'modelStatus'>>();
  const refresh = useCallback(() => ask('modelStatus', {}).then(setModel, () => undefined), []);
  const isOn = model?.setting.isOn;
  useEffect(() => {
    void refresh();
    const timer = isOn ? setInterval(() => void refresh(), EVERY) : undefined;
    return () => clearInterval(timer);
  }, [refresh, isOn]);
  const steer = (action: Steering) => void attempt(ask('steerModel', { action }).then(refresh));
  return { ...model, refresh, steer };
}
