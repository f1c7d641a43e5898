import type { Command } from 'commander';
import { translations } from '../../ui/text/language.ts';
import { interfaceOption, jsonOption, withExample } from '../options.ts';

const text = translations(
  {
    list: 'list the rooms on this network',
    watch: 'keep the list live until Ctrl+C',
    doctor: 'find out why two machines cannot see each other',
    address: 'ask this machine directly, as ADDRESS[:PORT]',
  },
  {
    list: '列出这个网络里的房间',
    watch: '持续更新列表，按 Ctrl+C 结束',
    doctor: '查明两台机器为什么互相看不到',
    address: '直接询问这台机器，写作 地址[:端口]',
  },
);

export function declareNetworkCommands(program: Command): void {
  withExample(program.command('list'), 'gomoku list', 'gomoku list --watch --json')
    .description(text().list)
    .argument('[address]', text().address)
    .option('--watch', text().watch)
    .addOption(interfaceOption())
    .addOption(jsonOption())
    .action(async (address, options) => (await import('../list.ts')).list(address, options));

  withExample(program.command('doctor'), 'gomoku doctor', 'gomoku doctor 192.168.1.20')
    .description(text().doctor)
    .argument('[address]', text().address)
    .addOption(interfaceOption())
    .addOption(jsonOption())
    .action(async (address, options) => (await import('../doctor.ts')).doctor(address, options));
}
