import type { Answer } from '../app';
import { PageHead } from './page-head';
import { RelationshipGraph } from './relationship-graph';

export function EveryonePage({ cast }: { cast: Answer<'castList'> }) {
  return (
    <>
      <PageHead name="All relationships">
        Every tie that canon gives. Choose a name to open its page.
      </PageHead>
      <RelationshipGraph bonds={cast.bonds} />
    </>
  );
}
