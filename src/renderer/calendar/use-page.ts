import { useState } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { holds, monthAt, wholeWeeks, yearAt } from '../../core/story/months';
import { select, useSelection } from '../app';

export type Scale = 'month' | 'year';

/** The selected day, and the month or year on show. A day at the grid's edge does not turn the page. */
export function usePage({ calendar, scene }: Almanac, openingDay: number, scale: Scale) {
  const selection = useSelection();
  const chosen = selection.day ?? scene(selection.scene)?.date?.first;
  const [page, setPage] = useState({ anchor: chosen ?? openingDay, cursor: chosen ?? openingDay });
  const cursor = chosen ?? page.cursor;
  const periodAt = (day: number) => (scale === 'year' ? yearAt : monthAt)(calendar, day);
  const drawn =
    scale === 'year' ? periodAt(page.anchor) : wholeWeeks(calendar, periodAt(page.anchor));
  const anchor = holds(drawn, cursor) ? page.anchor : cursor;
  if (anchor !== page.anchor || cursor !== page.cursor) setPage({ anchor, cursor });
  const jump = (day: number) => {
    setPage({ anchor: day, cursor: day });
    select({ day });
  };
  return { cursor, period: periodAt(anchor), jump };
}
