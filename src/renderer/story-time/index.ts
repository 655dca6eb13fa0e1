export { DateReasons } from './date-reasons';
export { StoryTimeBar } from './strand-offer';
