import type { Role } from '../../core/project/project';
import type { Answer } from '../app';

export type FoundFile = Answer<'found'>['files'][number];

/** In the order in which they are listed. */
export const ROLE_NAMES: Record<Role, string> = {
  manuscript: 'Manuscript',
  characters: 'Characters',
  bible: 'Story bible',
  world: 'World',
  premise: 'Premise',
  timeline: 'Timeline',
  constraints: 'Constraints',
  outline: 'Outline',
  'diary-plan': 'Diary plan',
  sheet: 'Beat sheets',
  state: 'State',
  ignored: 'Left out',
};

export const ROLES_IN_ORDER = Object.keys(ROLE_NAMES) as Role[];
