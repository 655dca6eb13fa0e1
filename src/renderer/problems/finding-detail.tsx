import { ChevronDown, ChevronUp } from 'lucide-react';
import { type Answer, type FindingSummary, useBook, useQuery } from '../app';
import { Answered, FileLink, IconButton, Mark, SceneFacts, SeverityMark } from '../ui';
import styles from './detail.module.css';
import { Mending } from './mending';
import { PassageView } from './passage-view';
import { headline, KIND_NAMES, withoutIsoDates } from './rows';

export type Detail = NonNullable<Answer<'finding'>>;

const LONG_TITLE = 96;

const BASES = {
  rule: undefined,
  inference: 'from an inferred date',
  model: 'from the local model',
};

function Margin({ detail: { related, evidence } }: { detail: Detail }) {
  if (related.length === 0) {
    return (
      <div className={styles.note}>
        <h3>Expected</h3>
        <blockquote>{withoutIsoDates(evidence.expected)}</blockquote>
        <p>{evidence.source}</p>
      </div>
    );
  }
  return related.map(({ label, excerpt, span, line }, index) => (
    <div key={index} className={styles.note}>
      <h3>{label === 'Canon' ? 'Your canon says' : label}</h3>
      <blockquote>
        {excerpt.before}
        {excerpt.before || excerpt.after ? <Mark lit>{excerpt.marked}</Mark> : excerpt.marked}
        {excerpt.after}
      </blockquote>
      <p>
        <FileLink span={span} line={line} />
      </p>
    </div>
  ));
}

interface FindingDetailProps {
  finding: FindingSummary;
  position: string;
  onPrevious: (() => void) | undefined;
  onNext: (() => void) | undefined;
}

export function FindingDetail({ finding, position, onPrevious, onNext }: FindingDetailProps) {
  const book = useBook();
  const scene = book.scene(finding.sceneId);
  const title = headline(book, finding);
  const query = useQuery('finding', { id: finding.id });
  return (
    <article className={styles.detail}>
      <div className={styles.head}>
        <div className={styles.kicker}>
          <SeverityMark severity={finding.severity} word />
          <p>{[KIND_NAMES[finding.type], BASES[finding.basis]].filter(Boolean).join(', ')}</p>
          <span>{position}</span>
          <IconButton
            icon={ChevronUp}
            label="Previous problem"
            isDisabled={!onPrevious}
            onPress={onPrevious}
          />
          <IconButton
            icon={ChevronDown}
            label="Next problem"
            isDisabled={!onNext}
            onPress={onNext}
          />
        </div>
        <h2 className={title.length > LONG_TITLE ? styles.long : undefined}>{title}</h2>
        <p className={styles.facts}>{scene && <SceneFacts scene={scene} />}</p>
      </div>
      <Answered query={query}>
        {(detail) => (
          <>
            <PassageView
              passage={detail.passage}
              severity={detail.severity}
              isLabel={detail.isField}
            >
              <Margin detail={detail} />
            </PassageView>
            <Mending detail={detail} isCurrent={detail.id === finding.id} />
          </>
        )}
      </Answered>
    </article>
  );
}
