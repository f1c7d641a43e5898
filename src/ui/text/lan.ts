import { translations } from './language.ts';

export const lanText = translations(
  {
    title: 'Rooms on this network',
    looking: 'Looking for rooms…',
    join: 'join',
    joinFirst: 'join the first to appear',
    watch: 'watch',
    byAddress: 'by address',
    address: 'Address',
    doctor: 'network help',
    columns: ['Room', 'Host', 'Game', 'State'],
    states: { open: 'open', full: 'full', playing: 'playing', otherVersion: 'other version' },
    watchers: (count: number) => `${count} watching`,
  },
  {
    title: '这个网络里的房间',
    looking: '正在寻找房间…',
    join: '加入',
    joinFirst: '加入最先出现的房间',
    watch: '观战',
    byAddress: '按地址加入',
    address: '地址',
    doctor: '网络诊断',
    columns: ['房间', '房主', '玩法', '状态'],
    states: { open: '有空位', full: '已满', playing: '对局中', otherVersion: '版本不同' },
    watchers: (count) => `${count} 人观战`,
  },
);
