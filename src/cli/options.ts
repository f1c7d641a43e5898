import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../board/point.ts';
import { RULES } from '../board/rules.ts';
import { translations } from '../ui/text/language.ts';

const text = translations(
  {
    wholeNumber: (least: number, most: number) => `Give a whole number from ${least} to ${most}.`,
    oneOf: (choices: string) => `Choose one of ${choices}.`,
    rule: 'what wins',
    size: `the board's side, ${MIN_SIZE} to ${MAX_SIZE} (default ${DEFAULT_SIZE})`,
    json: 'print one JSON object a line',
    network: 'keep all traffic on this network interface',
    name: 'your nickname',
    example: 'Example:',
  },
  {
    wholeNumber: (least, most) => `请输入 ${least} 到 ${most} 之间的整数。`,
    oneOf: (choices) => `可选值：${choices}。`,
    rule: '胜负规则',
    size: `棋盘路数，${MIN_SIZE} 到 ${MAX_SIZE}（默认 ${DEFAULT_SIZE}）`,
    json: '每行输出一个 JSON 对象',
    network: '只使用这个网络接口',
    name: '你的昵称',
    example: '示例：',
  },
);

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    const number = Number(value);
    if (/^\d+$/.test(value.trim()) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(text().wholeNumber(least, most));
  };
}

/** An option with a fixed set of values, typed in any case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, `${description}: ${choices.join(', ')}`).argParser((value: string): string => {
    const choice = value.trim().toLowerCase();
    if (choices.includes(choice)) return choice;
    throw new InvalidArgumentError(text().oneOf(choices.join(', ')));
  });
}

export const ruleOption = (): Option => choiceOption('--rule <rule>', text().rule, RULES);
export const sizeOption = (): Option =>
  new Option('--size <n>', text().size).argParser(wholeNumber(MIN_SIZE, MAX_SIZE));
export const jsonOption = (): Option => new Option('--json', text().json);
export const interfaceOption = (): Option => new Option('--interface <name|address>', text().network);
export const nameOption = (): Option => new Option('--name <name>', text().name);

export function withExample(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\n${text().example}\n${examples.map((line) => `  ${line}`).join('\n')}`);
}
