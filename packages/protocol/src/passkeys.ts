// The credentials are WebAuthn's own JSON forms. Only the fields that the server reads are listed.
import * as z from 'zod/mini';
import { described, Id, Instant } from './fields.ts';

export const PASSKEY_LIMITS = { perPlayer: 10, labelLength: 40, devices: 50 } as const;

const Bytes = z.string().check(z.maxLength(8192), z.regex(/^[\w-]+$/, 'expected base64url'));
const CREDENTIAL_FIELDS = { id: Bytes, rawId: Bytes, type: z.literal('public-key') } as const;

export const PasskeyOptions = described(z.looseObject({ challenge: z.string() }), "For the browser's WebAuthn call.");

export const NewPasskeyRequest = z.object({
  credential: z.object({
    ...CREDENTIAL_FIELDS,
    response: z.object({ clientDataJSON: Bytes, attestationObject: Bytes }),
  }),
  label: z.optional(described(z.string().check(z.maxLength(PASSKEY_LIMITS.labelLength)), 'To tell it from others.')),
});
export type NewPasskeyRequest = z.infer<typeof NewPasskeyRequest>;

export const SignInRequest = z.object({
  credential: z.object({
    ...CREDENTIAL_FIELDS,
    response: z.object({ clientDataJSON: Bytes, authenticatorData: Bytes, signature: Bytes }),
  }),
});
export type SignInRequest = z.infer<typeof SignInRequest>;

export const Passkey = z.object({ id: Id, label: z.string(), createdAt: Instant, usedAt: z.nullable(Instant) });
export type Passkey = z.infer<typeof Passkey>;

export const PasskeyList = z.object({ passkeys: z.array(Passkey) });
export type PasskeyList = z.infer<typeof PasskeyList>;
