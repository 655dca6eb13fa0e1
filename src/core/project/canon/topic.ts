import type { Topic } from '../canon';
import patterns from './topics.json';

/** Whole words only, or “Weatherby” would be about the weather and “Dobson” a date of birth. */
const TOPICS = Object.entries(patterns).map(
  ([topic, pattern]) =>
    [
      topic as Topic,
      new RegExp(`(?<![a-z])(?:${pattern})(?:e?s|ed|al|ness|ic|ships?)?(?![a-z])`, 'i'),
    ] as const,
);

/** What a label or a heading says that the text under it is about. */
export function topicOf(label: string): Topic | undefined {
  return label ? TOPICS.find(([, pattern]) => pattern.test(label))?.[0] : undefined;
}

/** "Ada (voice)" is about how Ada speaks, but "Ada (the voice of reason)" is about Ada. */
export function topicOfHeading(title: string): Topic | undefined {
  const [, name = title, aside = ''] = /^(.+?)(?:\s*\(|\s[—–-]\s|—)(.*)$/.exec(title) ?? [];
  const isEpithet = /^(?:the|an?) |,| of /i.test(aside) || aside.split(' ').length > 3;
  return topicOf(isEpithet ? name : title);
}
