import { translations } from './language.ts';

/** What stands for each of commander's own phrases, which it has in English only. */
type Phrases = readonly (readonly [RegExp, string])[];

export const cliText = translations(
  {
    about: 'Five in a row: on one Wi-Fi with no server, or against the computer. With no command it opens the menu.',
    menu: 'open the menu, as with no command',
    lang: 'the language, in place of the locale’s',
    version: 'print the version',
    help: 'show help',
    seeHelp: (command: string) => `See "${command} --help".`,
    unexpected: (message: string) => `Something went wrong: ${message}`,
    phrases: [] as Phrases,
  },
  {
    about: '五子棋：同一 Wi-Fi 下无需服务器即可对战，也可以和电脑下。不带命令时打开菜单。',
    menu: '打开菜单（与不带命令相同）',
    lang: '界面语言，默认跟随系统',
    version: '显示版本',
    help: '显示帮助',
    seeHelp: (command) => `详见 "${command} --help"。`,
    unexpected: (message) => `出错了：${message}`,
    phrases: [
      [/^Usage:$/, '用法：'],
      [/^Arguments:$/, '参数：'],
      [/^Options:$/, '选项：'],
      [/^Global Options:$/, '通用选项：'],
      [/^Commands:$/, '命令：'],
      [/\(default: (.*)\)$/, '（默认 $1）'],
      [/\(choices: (.*)\)$/, '（可选值：$1）'],
      [/^option '(.*?)' argument '(.*)' is invalid\. ?/s, "选项 '$1' 的值 '$2' 无效。"],
      [/^command-argument value '(.*)' is invalid for argument '(.*?)'\. ?/s, "参数 '$2' 的值 '$1' 无效。"],
      [/Allowed choices are (.*)\.$/, '可选值：$1。'],
      [/^missing required argument (.*)/, '缺少参数 $1'],
      [/^option (.*) argument missing/, '选项 $1 缺少值'],
      [/^required option (.*) not specified/, '必须指定选项 $1'],
      [/^option (.*) cannot be used with option (.*)/, '选项 $1 不能与 $2 同时使用'],
      [/^unknown option/, '未知选项'],
      [/^unknown command/, '未知命令'],
      [/^too many arguments.*Expected (\d+) arguments? but got (\d+)\./, '参数过多：应为 $1 个，实为 $2 个。'],
      [/\(Did you mean (?:one of )?(.*)\?\)/, '（是不是想输入 $1？）'],
    ],
  },
);

export function translatePhrase(english: string): string {
  return cliText().phrases.reduce((text, [phrase, translation]) => text.replace(phrase, translation), english);
}
