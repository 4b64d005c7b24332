import {
  describeMalformedLog,
  describeMalformedLogs,
  GIVE_UP,
  type InputLog,
  MAX_SEED,
  MOST_SEATS,
} from '@out-of-order/engine';
import * as z from 'zod/mini';
import { explainText, explainTextInLog } from './quoted-numbers.ts';

export const MAX_BODY_BYTES = 1024 * 1024;

export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

const WholeNumber = z.int({ error: ({ input }) => explainText(input) });

/** Bounded and printable, so that an id can safely be quoted in an error or sent to any database. */
export const Id = z.string().check(z.maxLength(64), z.regex(/^[!-~]+$/, 'expected an id'));
export const RequestId = z.optional(
  described(Id, 'Any id of your own. Asking again with the same one, after a lost answer, makes no second thing.'),
);
export const Seed = WholeNumber.check(z.gte(0), z.lte(MAX_SEED));
export const RulesVersion = WholeNumber.check(z.gte(1));
/** A version by its number, or the newest. */
export const RequestedVersion = z.union([RulesVersion, z.literal('current')], {
  error: ({ input }) => (Number(input) >= 1 && explainText(input)) || 'expected a whole number, or "current"',
});
export const Seats = WholeNumber.check(z.gte(1), z.lte(MOST_SEATS));
export const Score = WholeNumber.check(z.gte(0));
export const Rank = WholeNumber.check(z.gte(1));
export const Instant = z.iso.datetime();
export const Day = z.iso
  .date('expected a date such as 2030-01-07')
  .check(z.regex(/^[12]/, 'expected a date such as 2030-01-07'));
export const Live = described(
  z.nullable(z.boolean()),
  'Whether a real-time run arrived promptly. Null in turn-based games.',
);

/** A number in a query string. */
export function wholeNumberText(most: number): z.ZodMiniType<number, unknown> {
  const expected = `expected a whole number from 1 to ${most}`;
  return z.coerce.number(expected).check(z.multipleOf(1, expected), z.gte(1, expected), z.lte(most, expected));
}

const HIGHEST_VERSION = 1_000_000;

/** `RequestedVersion` in a query string. */
export const RequestedVersionText = z.union(
  [wholeNumberText(HIGHEST_VERSION), z.literal('current')],
  `expected a whole number from 1 to ${HIGHEST_VERSION}, or "current"`,
);

/** A log of inputs, in JSON Schema. */
const INPUTS_SCHEMA = {
  description: 'Pairs of an input and the number of steps that it was held.',
  type: 'array',
  items: {
    type: 'array',
    minItems: 2,
    maxItems: 2,
    prefixItems: [
      { type: 'integer', minimum: 0, maximum: GIVE_UP },
      { type: 'integer', minimum: 1 },
    ],
  },
};

// Checked in one pass that stops at the first fault. A schema of tuples would list a fault for every item.
export const Inputs = z.custom<InputLog>().check(
  z.superRefine((log, context) => {
    const message = describeMalformedLog(log);
    if (message) context.addIssue({ code: 'custom', message: explainTextInLog(log) ?? message, input: log });
  }),
  z.meta(INPUTS_SCHEMA),
);

export const TeamInputs = z.custom<readonly InputLog[]>().check(
  z.superRefine((logs, context) => {
    const message = describeMalformedLogs(logs);
    if (!message) return;
    const quoted = Array.isArray(logs) && logs.slice(0, MOST_SEATS).map(explainTextInLog).find(Boolean);
    context.addIssue({ code: 'custom', message: quoted || message, input: logs });
  }),
  z.meta({
    description: 'One log of inputs for each seat. They are equally long.',
    type: 'array',
    minItems: 2,
    maxItems: MOST_SEATS,
    items: INPUTS_SCHEMA,
  }),
);
