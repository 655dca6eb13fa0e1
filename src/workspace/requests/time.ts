import { z } from 'zod';
import { acceptingDates } from '../../core/edits/accept-dates';
import { addingCalendar, calendarFromText } from '../../core/edits/add-calendar';
import { Refusal } from '../../core/edits/change-set';
import { requireScene } from '../../core/edits/require-scene';
import {
  keepingOneStrand,
  makingStrands,
  pinningDayOne,
  reconsideringStrands,
} from '../../core/edits/story-time';
import { describeCalendar, storyTimeOf, workedOutFor } from '../../core/project/dating/overview';
import { command, query } from './define';

const nothing = z.object({});
const calendarText = z.object({ text: z.string().max(20_000) });

export const timeQueries = {
  storyTime: query(nothing, ({ analysis }) => storyTimeOf(analysis.project)),

  workedOutDate: query(
    z.object({ sceneId: z.string() }),
    ({ analysis: { project } }, { sceneId }) => ({
      found: workedOutFor(project, requireScene(project, sceneId)),
    }),
  ),

  tryCalendar: query(calendarText, (_, { text }): { summary?: string; fault?: string } => {
    try {
      return { summary: describeCalendar(calendarFromText(text)) };
    } catch (error) {
      if (error instanceof Refusal) return { fault: error.message };
      throw error;
    }
  }),
};

export const timeCommands = {
  acceptDates: command(z.object({ sceneIds: z.array(z.string()) }), ({ project }, { sceneIds }) =>
    acceptingDates(
      project,
      sceneIds.map((id) => requireScene(project, id)),
    ),
  ),
  makeStrands: command(nothing, ({ project }) => makingStrands(project)),
  keepOneStrand: command(nothing, ({ project }) => keepingOneStrand(project)),
  reconsiderStrands: command(nothing, ({ project }) => reconsideringStrands(project)),
  pinDayOne: command(z.object({ text: z.string().optional() }), ({ project }, { text }) =>
    pinningDayOne(project, text),
  ),
  addCalendar: command(calendarText, ({ project }, { text }) => addingCalendar(project, text)),
};
