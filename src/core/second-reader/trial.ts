import { verdictOn } from './requests';

const trialOf = (words: string) =>
  verdictOn(
    `NOTE\nThe ferry has no engine; it is rowed.\n\nTEXT, WITH THE WORDS MARKED [[SO]]\nThey boarded the ferry at dawn. [[${words}]]`,
  );

/** Two questions with known answers and nothing of the writer's in them, to try a model on. */
export const TRIALS = [
  { question: trialOf('The ferryman started its motor.'), verdict: 'contradicts' },
  { question: trialOf('The ferryman bent to his oars.'), verdict: 'compatible' },
];
