import { expect, test } from 'vitest';
import { initiate, NOTHING, respond } from '../../src/protocol/noise.ts';
import { decrypt, encrypt, keyPairFrom } from '../../src/protocol/primitives.ts';
import vector from './fixtures/noise-xx.json' with { type: 'json' };

const bytes = (hex: string) => Buffer.from(hex, 'hex');
const keys = (fixed: string, ephemeral: string) => ({
  fixed: keyPairFrom(bytes(fixed)),
  ephemeral: keyPairFrom(bytes(ephemeral)),
});
const payloads = vector.messages.map(({ payload }) => bytes(payload));
const wire = vector.messages.map(({ ciphertext }) => bytes(ciphertext));
const initiatorKeys = keys(vector.init_static, vector.init_ephemeral);
const responderKeys = keys(vector.resp_static, vector.resp_ephemeral);
const initiation = initiate(initiatorKeys, bytes(vector.init_prologue), payloads[0]);
const response = respond(responderKeys, bytes(vector.resp_prologue), wire[0], payloads[1]);

test('writes and reads the published vector byte for byte', () => {
  const initiator = initiation.finish(wire[1], payloads[2]);
  const responder = response.finish(wire[2]);
  expect([initiation.first, response.second, initiator.third]).toEqual(wire.slice(0, 3));
  expect([initiator.received, responder.received]).toEqual(payloads.slice(1, 3));
  expect(initiator.keys.peerKey).toEqual(responderKeys.fixed.publicKey);
  expect(responder.keys.peerKey).toEqual(initiatorKeys.fixed.publicKey);

  for (const [index, sender, receiver, counter] of [
    [3, responder, initiator, 0],
    [4, initiator, responder, 0],
    [5, responder, initiator, 1],
  ] as const) {
    expect(encrypt(sender.keys.sendKey, counter, NOTHING, payloads[index])).toEqual(wire[index]);
    expect(decrypt(receiver.keys.receiveKey, counter, NOTHING, wire[index])).toEqual(payloads[index]);
  }
});

test('refuses a message with any byte changed or cut, and still takes the real one', () => {
  for (const [message, read] of [
    [wire[1], (second) => initiation.finish(second, NOTHING)],
    [wire[2], (third) => response.finish(third)],
  ] as const) {
    for (let index = 0; index < message.length; index++) {
      expect(read(Buffer.from(message).fill(message[index] ^ 1, index, index + 1))).toBeNull();
      expect(read(message.subarray(0, index))).toBeNull();
    }
    expect(read(message)).not.toBeNull();
  }
});

test('refuses a key of low order', () => {
  expect(respond(responderKeys, NOTHING, Buffer.alloc(32), NOTHING)).toBeNull();
});
