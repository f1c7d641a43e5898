import * as v from 'valibot';
import { cleanedText } from '../protocol/schemas.ts';
import {
  CHAT_HISTORY,
  MAX_CHAT_LENGTH,
  MAX_MEMBERS,
  MAX_NAME_LENGTH,
  MAX_ROOM_NAME_LENGTH,
  MAX_SEATS,
} from './limits.ts';
import { DISMISSALS, ROOM_REFUSALS } from './view.ts';

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** An id or a seal. It may become part of a file's name, so it has no other characters. */
export const token = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

const name = cleanedText(MAX_NAME_LENGTH);
const seat = v.pipe(whole, v.maxValue(MAX_SEATS - 1));

const memberSchema = v.object({ id: whole, name, seat: v.nullable(seat), ready: v.boolean(), present: v.boolean() });

export const roundSchema = v.object({
  id: token,
  /** How many rounds these players have had in a row before this one. */
  streak: whole,
  /** `wins` counts those earlier rounds. */
  players: v.pipe(v.array(v.object({ id: whole, name, seat, wins: whole })), v.maxLength(MAX_SEATS)),
  /** The winning seats; null while the round is in play. */
  winners: v.nullable(v.pipe(v.array(seat), v.maxLength(MAX_SEATS))),
});

export const roomStateSchema = v.object({
  id: token,
  name: cleanedText(MAX_ROOM_NAME_LENGTH),
  private: v.boolean(),
  seats: v.pipe(whole, v.maxValue(MAX_SEATS)),
  /** The game's own, which the game checks. */
  settings: v.unknown(),
  members: v.pipe(v.array(memberSchema), v.maxLength(MAX_MEMBERS)),
  round: v.nullable(roundSchema),
});

const chatSchema = v.object({ number: whole, member: whole, from: name, text: cleanedText(MAX_CHAT_LENGTH) });

const requestSchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'unready', 'sit', 'stand']) }),
  v.object({ type: v.literal('say'), text: cleanedText(MAX_CHAT_LENGTH) }),
]);

const hostInRequestSchema = v.object({
  type: v.literal('HOST_IN_REQUEST'),
  game: token,
  name,
  /** `either` is for someone coming back, who would rather watch than be turned away. */
  role: v.picklist(['player', 'spectator', 'either']),
  /** Differs for each run of the guest's program, whose requests are numbered afresh. */
  run: token,
  /** The number of the last chat line that the guest has. */
  heard: whole,
});

const gameSchema = v.object({ type: v.literal('game'), body: v.unknown() });

export const guestMessageSchema = v.variant('type', [
  hostInRequestSchema,
  v.object({ type: v.literal('request'), number: whole, request: requestSchema }),
  /** `round` is the latest that the guest knows of. */
  v.object({ type: v.literal('leave'), round: v.nullable(token) }),
  gameSchema,
]);

export const hostMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('HOST_IN_RESPONSE'),
    you: whole,
    room: roomStateSchema,
    missed: v.pipe(v.array(chatSchema), v.maxLength(CHAT_HISTORY)),
    heard: whole,
  }),
  v.object({ type: v.literal('wait') }),
  v.object({ type: v.literal('dismiss'), reason: v.picklist(DISMISSALS) }),
  v.object({ type: v.literal('other-game'), game: token }),
  v.object({ type: v.literal('member'), member: memberSchema }),
  v.object({ type: v.literal('gone'), id: whole }),
  v.object({ type: v.literal('round'), round: roundSchema }),
  v.object({ type: v.literal('chat'), line: chatSchema }),
  v.object({ type: v.literal('done'), number: whole, refusal: v.nullable(v.picklist(ROOM_REFUSALS)) }),
  gameSchema,
]);

export type Member = Readonly<v.InferOutput<typeof memberSchema>>;
export type Round = Readonly<v.InferOutput<typeof roundSchema>>;
export type RoomState = Readonly<v.InferOutput<typeof roomStateSchema>>;
export type ChatLine = v.InferOutput<typeof chatSchema>;
export type Request = v.InferOutput<typeof requestSchema>;
export type HostInRequest = v.InferOutput<typeof hostInRequestSchema>;
export type GuestMessage = v.InferOutput<typeof guestMessageSchema>;
export type HostMessage = v.InferOutput<typeof hostMessageSchema>;
export type RoomChange = Extract<HostMessage, { type: 'member' | 'gone' | 'round' }>;
