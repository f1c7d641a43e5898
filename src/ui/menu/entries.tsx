import type { LanOptions, Opponent } from '../../session/api.ts';
import {
  arcadeScreen,
  hostedGameScreen,
  libraryScreen,
  lobbyScreen,
  offlineGameScreen,
  resumedGameScreen,
  roomsScreen,
} from '../game/open.tsx';
import { doctorScreen } from '../lan/open.tsx';
import type { ScreenSource, Shell } from '../shell/context.ts';
import { opponentName } from '../text/game.ts';
import { menuText } from '../text/menu.ts';
import { ResumeScreen } from './resume-screen.tsx';
import { SettingsScreen } from './settings-screen.tsx';
import { type Chosen, SetupScreen } from './setup-screen.tsx';

export interface Entry {
  readonly id: keyof ReturnType<typeof menuText>['entries'];
  /** Opens it from anywhere in the menu. */
  readonly key: string;
  readonly screen: () => ScreenSource;
}

export function menuEntries(shell: Shell, lan: LanOptions): Entry[] {
  const setUp = (id: 'computer' | 'host' | 'two', start: (chosen: Chosen) => ScreenSource) => () => (
    <SetupScreen
      title={menuText().entries[id][0]}
      kind={id === 'two' ? 'plain' : id}
      onStart={(chosen) => shell.replace(start(chosen))}
    />
  );
  const offline = ({ setup, color }: Chosen, opponent: Opponent): ScreenSource =>
    offlineGameScreen({ name: lan.name, setup, color, opponent, opponentName: opponentName(opponent) });
  const host = ({ setup, room, house, private: closed }: Chosen): ScreenSource =>
    hostedGameScreen({ ...lan, setup, room: room || undefined, private: closed, bot: house || undefined });

  return [
    { id: 'resume', key: 'r', screen: () => <ResumeScreen resume={(id) => resumedGameScreen(id, lan)} /> },
    {
      id: 'computer',
      key: 'p',
      screen: setUp('computer', (chosen) => offline(chosen, { kind: 'level', level: chosen.level })),
    },
    { id: 'host', key: 'h', screen: setUp('host', host) },
    { id: 'join', key: 'j', screen: () => roomsScreen() },
    { id: 'lobby', key: 'l', screen: () => lobbyScreen(lan) },
    {
      id: 'two',
      key: 't',
      screen: setUp('two', (chosen) => offline({ ...chosen, color: 'black' }, { kind: 'person' })),
    },
    { id: 'games', key: 'g', screen: libraryScreen },
    { id: 'arcade', key: 'a', screen: () => arcadeScreen(lan) },
    { id: 'settings', key: 's', screen: () => <SettingsScreen /> },
    { id: 'doctor', key: 'd', screen: doctorScreen },
  ];
}
