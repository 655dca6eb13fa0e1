import type { Topic } from '../canon';
import patterns from './topics.json';

const TOPICS = Object.entries(patterns).map(
  ([topic, pattern]) => [topic as Topic, new RegExp(pattern, 'i')] as const,
);

/** What a label or a heading says that the text under it is about. */
export function topicOf(label: string): Topic | undefined {
  return label ? TOPICS.find(([, pattern]) => pattern.test(label))?.[0] : undefined;
}
