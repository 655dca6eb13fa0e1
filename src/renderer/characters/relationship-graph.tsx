import { Fragment, useId, useMemo } from 'react';
import { Button } from 'react-aria-components';
import type { Bond } from '../../core/cast/dossier/dossier';
import { go, useBook } from '../app';
import { hueStyle, PersonLink, viewpointColour } from '../ui';
import { useSize } from '../ui/use-size';
import { along, linesOf, ringLayout, webLayout } from './graph-layout';
import styles from './relationship-graph.module.css';

interface GraphProps {
  bonds: readonly Bond[];
  /** Without one, the whole cast is drawn. */
  centre?: string;
  /** Those who are dead by the chosen scene. */
  dead?: readonly string[];
}

const sentenceOf = ({ from, to, kind }: Bond) => `${from}, ${kind} of ${to}`;

type BondLineProps = ReturnType<typeof linesOf>[number] & { arrow: string };

function BondLine({ bond, from, to, label, arrow }: BondLineProps) {
  const tip = along(from, to, 0.7);
  return (
    <g
      className={styles.bond}
      data-kin={bond.isKin || undefined}
      data-derived={bond.isDerived || undefined}
    >
      <title>{sentenceOf(bond)}</title>
      <path
        d={`M${from.x} ${from.y}L${tip.x} ${tip.y}L${to.x} ${to.y}`}
        markerMid={`url(#${arrow})`}
      />
      <text x={label.x} y={label.y}>
        {bond.kind.length > 18 ? `${bond.kind.slice(0, 17)}…` : bond.kind}
      </text>
    </g>
  );
}

export function RelationshipGraph({ bonds, centre, dead = [] }: GraphProps) {
  const book = useBook();
  const arrow = useId();
  const [{ width }, ref] = useSize();
  const layout = useMemo(
    () => (centre ? ringLayout(bonds, centre, width) : webLayout(bonds, width || 600)),
    [bonds, centre, width],
  );
  const [example] = layout.bonds;
  const inCanon = new Set(book.cast.map(({ name }) => name));
  const kindOf = (name: string) =>
    bonds.find(({ from, to }) => from === name && to === centre)?.kind;
  return (
    <figure>
      <div ref={ref} className={styles.graph} style={{ height: layout.height }}>
        <svg
          width={width}
          height={layout.height}
          role="img"
          aria-label={layout.bonds.map(sentenceOf).join('. ')}
        >
          <marker
            id={arrow}
            viewBox="-4 -4 8 8"
            markerWidth={8}
            markerHeight={8}
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M-2.5-3 2.5 0-2.5 3Z" />
          </marker>
          {linesOf(layout).map((line) => (
            <BondLine key={sentenceOf(line.bond)} {...line} arrow={arrow} />
          ))}
        </svg>
        {[...layout.places].map(([name, { x, y }]) => {
          const style = {
            left: x,
            top: y,
            ...hueStyle(viewpointColour(book.viewpoint(name)?.hue)),
          };
          return name === centre || !inCanon.has(name) ? (
            <span
              key={name}
              className={name === centre ? styles.centre : styles.outsider}
              style={style}
            >
              {name}
              {dead.includes(name) && <small> dead by now</small>}
            </span>
          ) : (
            <Button
              key={name}
              className={styles.person}
              style={style}
              onPress={() => go('characters', { person: name })}
            >
              {name}
              {dead.includes(name) && <small> dead by now</small>}
            </Button>
          );
        })}
      </div>
      <figcaption className={styles.caption}>
        {layout.leftOut.length > 0 && (
          <p>
            Also{' '}
            {layout.leftOut.map((name, index) => (
              <Fragment key={name}>
                {index > 0 && ', '}
                <PersonLink name={name} />
                {kindOf(name) && ` (${kindOf(name)})`}
              </Fragment>
            ))}
            .
          </p>
        )}
        <p>
          {example && `Read along the arrows: ${sentenceOf(example)}.`}
          {layout.bonds.some(({ isDerived }) => isDerived) &&
            ' A dashed line follows from other ties.'}
          {[...layout.places.keys()].some((name) => !inCanon.has(name)) &&
            ' A dashed name has no entry.'}
        </p>
      </figcaption>
    </figure>
  );
}
