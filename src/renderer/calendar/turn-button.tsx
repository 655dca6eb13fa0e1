import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useDrop } from 'react-aria-components';
import { IconButton } from '../ui';
import { SCENE_DRAG_TYPE } from './moving';

const HOLD_TO_TURN = 900;

interface TurnProps {
  direction: 1 | -1;
  label: string;
  isDisabled: boolean;
  onTurn: (direction: 1 | -1) => void;
  /** A dragged scene has been held over it. */
  onHold: () => void;
}

export function TurnButton({ direction, label, isDisabled, onTurn, onHold }: TurnProps) {
  const ref = useRef<HTMLSpanElement>(null);
  const { dropProps, isDropTarget } = useDrop({
    ref,
    hasDropButton: true,
    getDropOperation: (types) => (types.has(SCENE_DRAG_TYPE) ? 'move' : 'cancel'),
  });
  const hold = useEffectEvent(onHold);
  useEffect(() => {
    if (!isDropTarget) return;
    const timer = setInterval(hold, HOLD_TO_TURN);
    return () => clearInterval(timer);
  }, [isDropTarget]);
  return (
    <span {...dropProps} ref={ref}>
      <IconButton
        icon={direction > 0 ? ChevronRight : ChevronLeft}
        label={label}
        isDisabled={isDisabled}
        onPress={() => onTurn(direction)}
      />
    </span>
  );
}
