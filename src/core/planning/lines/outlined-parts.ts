import { memoised } from '../../text/memo';
import type { Clause } from '../events/clause';
import { stopped } from '../events/sentences';
import { weightOf } from '../staging/jobs';
import type { StagedScene } from '../staging/stage';
import { type Offer, stated } from './offer';
import type { Setting } from './setting';

const VERB_FIRST = /^\p{L}+s (the|that|an?|to|how|who)\b/u;

type Part = 'Opening' | 'Conflict' | 'Turning Point' | 'Outcome';

/** Which of the outline's clauses belong in which field. Position alone gives a clause no role. */
export const clausesByPart = memoised(
  ({ clauses }: StagedScene): Partial<Record<Part, Clause[]>> => {
    const parts: Partial<Record<Part, Clause[]>> = {};
    const isTold = clauses.some(({ inline, kind }) => inline && kind?.field === 'Turning Point');
    const turn = clauses
      .filter(({ kind, inline }) => kind?.field === 'Turning Point' && (inline ?? !isTold))
      .sort((a, b) => weightOf(b) - weightOf(a))[0];
    const roleOf = (clause: Clause, index: number): Part | undefined => {
      const { kind, inline, text } = clause;
      const [isFirst, isLast] = [index === 0, index === clauses.length - 1];
      const hasBegun = Boolean(parts.Conflict ?? parts['Turning Point']);
      if (!inline && (!kind || (clauses.length > 3 && !VERB_FIRST.test(text))))
        return isFirst && !isLast && /\b(night|morning|evening|dawn|dusk|day)\b/i.test(text)
          ? 'Opening'
          : undefined;
      if (kind?.field === 'Conflict') return 'Conflict';
      if (clause === turn) return 'Turning Point';
      if (kind?.field === 'Outcome' && (isLast || kind.name === 'death')) return 'Outcome';
      if (isFirst && (!isLast || kind?.field === 'Opening')) return inline ? 'Opening' : undefined;
      if (isLast && hasBegun && inline) return 'Outcome';
      return kind?.field === 'Outcome' && !parts['Turning Point'] && !turn
        ? 'Turning Point'
        : undefined;
    };
    for (const [index, clause] of clauses.entries()) {
      const role = roleOf(clause, index);
      if (role) (parts[role] ??= []).push(clause);
    }
    return parts;
  },
);

const LONGEST_CLAUSE = 28;

export function outlined({ scene }: Setting, part: Part): Offer[] {
  const brief = (clausesByPart(scene)[part] ?? []).filter(
    ({ text }) => text.split(' ').length <= LONGEST_CLAUSE,
  );
  const clauses = part === 'Outcome' ? brief.slice(-2) : brief.slice(0, 2);
  const text = clauses.map((clause) => stopped(clause.text)).join(' ');
  const anchor = clauses[0]?.anchor;
  return text ? [stated(anchor ? 'canon' : 'outline', text, anchor ?? scene.span, 90)] : [];
}
