import * as z from 'zod/mini';
import { described, Id } from './fields.ts';

export const MAX_REASON_LENGTH = 300;

export const ReportRequest = z.object({
  run: z.optional(described(Id, 'Give one of three: this, to report a run,')),
  player: z.optional(described(Id, 'or this, to report a name,')),
  league: z.optional(described(Id, 'or this, to report the name of a league of yours, or of its tournaments.')),
  reason: z.optional(z.string().check(z.maxLength(MAX_REASON_LENGTH))),
});
export type ReportRequest = z.infer<typeof ReportRequest>;
