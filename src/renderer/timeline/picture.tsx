import { memo } from 'react';
import { FONTS } from '../../core/story/timeline/lettering';
import type { Drawing, Ink } from '../../core/story/timeline/sketch';
import styles from './timeline.module.css';
import type { Size } from '../ui/use-size';

const TOKENS: Partial<Record<Ink, string>> = { selection: 'selected', autumn: 'fall' };

export const inkColour = (ink: Ink | undefined) => (ink ? `var(--${TOKENS[ink] ?? ink})` : 'none');

/** A drawing, for the eye only: whatever holds it says what it shows. */
export const Picture = memo(function Picture({
  drawing,
  width,
  height,
}: Size & { drawing: Drawing }) {
  return (
    <svg className={styles.picture} width={width} height={height} aria-hidden>
      {drawing.strokes.map(({ path, stroke, fill, width: weight, dash, opacity }, index) => (
        <path
          key={index}
          d={path}
          stroke={inkColour(stroke)}
          fill={inkColour(fill)}
          strokeWidth={weight}
          strokeDasharray={dash}
          strokeOpacity={opacity}
          fillOpacity={opacity}
        />
      ))}
      {drawing.letterings.map(({ text, x, y, font, ink, anchor, bare }, index) => (
        <text
          key={index}
          x={x}
          y={y}
          className={bare ? undefined : styles.halo}
          fill={inkColour(ink)}
          textAnchor={anchor}
          fontFamily={FONTS[font].serif ? 'var(--serif)' : undefined}
          fontSize={FONTS[font].size}
          fontWeight={FONTS[font].weight}
          fontStyle={FONTS[font].italic ? 'italic' : undefined}
        >
          {text}
        </text>
      ))}
    </svg>
  );
});
