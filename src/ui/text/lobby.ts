import type { ChallengeEnd, LobbyEvent, LobbyRefusal } from '../../room/lobby/api.ts';
import { MAX_LINE_LENGTH } from '../../room/lobby/limits.ts';
import { translations } from './language.ts';
import { describeTerms, networkText } from './network.ts';

type Endings = Record<ChallengeEnd, (name: string) => string>;

export const lobbyText = translations(
  {
    activities: { idle: 'idle', playing: 'playing' },
    youJoined: (name: string) => `You are in the lobby, as ${name}.`,
    joined: { idle: (name: string) => `${name} is here.`, playing: (name: string) => `${name} is here, playing.` },
    activity: { idle: (name: string) => `${name} is free.`, playing: (name: string) => `${name} is playing.` },
    left: (name: string) => `${name} left.`,
    muted: (name: string) => `${name} is muted.`,
    unmuted: (name: string) => `${name} is no longer muted.`,
    whisperFrom: (name: string, text: string) => `(from ${name}) ${text}`,
    whisperTo: (name: string, text: string) => `(to ${name}) ${text}`,
    undelivered: (name: string, text: string) => `${name} may not have got: ${text}`,
    youChallenge: (name: string, terms: string) => `You challenged ${name}: ${terms}. /withdraw takes it back.`,
    challenges: (name: string, terms: string) => `${name} challenges you: ${terms}. /accept or /decline.`,
    accepted: (name: string) => `${name} accepted your challenge.`,
    youAccepted: (name: string) => `You accepted ${name}'s challenge.`,
    yoursEnded: {
      declined: (name) => `${name} declined your challenge.`,
      withdrawn: (name) => `You withdrew your challenge to ${name}.`,
      expired: (name) => `${name} did not answer your challenge.`,
      left: (name) => `${name} is gone, and your challenge with them.`,
    } as Endings,
    theirsEnded: {
      declined: (name) => `You declined ${name}'s challenge.`,
      withdrawn: (name) => `${name} withdrew their challenge.`,
      expired: (name) => `${name}'s challenge has run out.`,
      left: (name) => `${name} is gone, and their challenge with them.`,
    } as Endings,
    mismatch: (address: string, why: string) => `Someone at ${address} cannot be met here (${why}).`,
    refusals: {
      'no-such-person': 'Nobody else here has that name.',
      'ambiguous-name': 'Several people have that name. Add the tag after it, as in Otter#3f2a.',
      'person-playing': 'They are playing. Try again after their game.',
      'already-challenging': 'You have a challenge open. /withdraw it first.',
      'no-challenge': 'There is no such challenge.',
      'chat-too-long': `A line holds at most ${MAX_LINE_LENGTH} characters.`,
      'too-fast': 'That was not sent: wait a second.',
    } satisfies Record<LobbyRefusal, string>,
    help: {
      say: 'chat with everyone',
      whisper: 'chat with one person',
      challenge: 'invite someone to a game',
      accept: 'accept a challenge',
      decline: 'decline a challenge',
      withdraw: 'take back your challenge',
      mute: "hide someone's chat and challenges",
      unmute: 'show them again',
      who: 'list the people here',
      help: 'list the commands',
      quit: 'leave the lobby',
    },
  },
  {
    activities: { idle: '空闲', playing: '对局中' },
    youJoined: (name) => `你已进入大厅，昵称是 ${name}。`,
    joined: { idle: (name) => `${name} 在大厅里。`, playing: (name) => `${name} 在大厅里，正在对局。` },
    activity: { idle: (name) => `${name} 有空了。`, playing: (name) => `${name} 开始对局。` },
    left: (name) => `${name} 离开了。`,
    muted: (name) => `已屏蔽 ${name}。`,
    unmuted: (name) => `已取消屏蔽 ${name}。`,
    whisperFrom: (name, text) => `（${name} 悄悄说）${text}`,
    whisperTo: (name, text) => `（悄悄对 ${name}）${text}`,
    undelivered: (name, text) => `${name} 可能没有收到：${text}`,
    youChallenge: (name, terms) => `你向 ${name} 发起挑战：${terms}。用 /withdraw 撤回。`,
    challenges: (name, terms) => `${name} 向你挑战：${terms}。/accept 接受，/decline 拒绝。`,
    accepted: (name) => `${name} 接受了你的挑战。`,
    youAccepted: (name) => `你接受了 ${name} 的挑战。`,
    yoursEnded: {
      declined: (name) => `${name} 拒绝了你的挑战。`,
      withdrawn: (name) => `你撤回了对 ${name} 的挑战。`,
      expired: (name) => `${name} 没有回应你的挑战。`,
      left: (name) => `${name} 已不在，你的挑战作废。`,
    },
    theirsEnded: {
      declined: (name) => `你拒绝了 ${name} 的挑战。`,
      withdrawn: (name) => `${name} 撤回了挑战。`,
      expired: (name) => `${name} 的挑战已过期。`,
      left: (name) => `${name} 已不在，挑战作废。`,
    },
    mismatch: (address, why) => `无法与 ${address} 上的人互通（${why}）。`,
    refusals: {
      'no-such-person': '这里没有别人叫这个名字。',
      'ambiguous-name': '有好几个人叫这个名字。请加上后面的标记，例如 Otter#3f2a。',
      'person-playing': '对方正在对局，请稍后再试。',
      'already-challenging': '你已有一个挑战在等回应，请先 /withdraw。',
      'no-challenge': '没有这样的挑战。',
      'chat-too-long': `一条消息最多 ${MAX_LINE_LENGTH} 个字符。`,
      'too-fast': '没有发出：请稍等一秒。',
    },
    help: {
      say: '对所有人发言',
      whisper: '对一个人说悄悄话',
      challenge: '邀请某人对局',
      accept: '接受挑战',
      decline: '拒绝挑战',
      withdraw: '撤回挑战',
      mute: '屏蔽某人的发言和挑战',
      unmute: '取消屏蔽',
      who: '列出在场的人',
      help: '列出命令',
      quit: '离开大厅',
    },
  },
);

export function describeLobbyEvent(event: LobbyEvent): string {
  const text = lobbyText();
  switch (event.event) {
    case 'joined':
      return event.you ? text.youJoined(event.name) : text.joined[event.activity](event.name);
    case 'activity':
      return text.activity[event.activity](event.name);
    case 'left':
    case 'muted':
    case 'unmuted':
      return text[event.event](event.name);
    case 'chat':
      return `${event.from}: ${event.text}`;
    case 'whisper':
      return event.yours ? text.whisperTo(event.to, event.text) : text.whisperFrom(event.from, event.text);
    case 'undelivered':
      return text.undelivered(event.to, event.text);
    case 'challenge':
      return (event.yours ? text.youChallenge : text.challenges)(event.name, describeTerms(event));
    case 'challenge-accepted':
      return (event.yours ? text.accepted : text.youAccepted)(event.name);
    case 'challenge-ended':
      return (event.yours ? text.yoursEnded : text.theirsEnded)[event.why](event.name);
    case 'mismatch':
      return text.mismatch(event.address, networkText()[event.theirs > event.ours ? 'youUpgrade' : 'theyUpgrade']);
    case 'error':
      return text.refusals[event.code];
  }
}
