import { basename, join } from 'node:path';
import { Box, Text } from 'ink';
import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { opposite } from '../../board/grid.ts';
import { type Library, openLibrary } from '../../records/library.ts';
import type { GameSummary } from '../../records/library-index.ts';
import { isLiveLanGame } from '../../records/record.ts';
import { opponentKey, type Score, tally } from '../../records/tally.ts';
import { useActive, useLanOptions, useLook, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { Reader } from '../shell/help.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { describeFailure } from '../text/failures.ts';
import { describeSetup } from '../text/game.ts';
import { libraryText } from '../text/library.ts';
import { describeRecordError } from '../text/record-problems.ts';
import { describeEnd, playerName } from '../text/records.ts';
import { Confirm, confirmHints } from '../widgets/confirm.tsx';
import type { Hint } from '../widgets/hints.tsx';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import type { GameScreens } from './game-screens.ts';
import { LastPosition } from './last-position.tsx';
import { exportGame, removeGame, resumeScreen } from './library-actions.ts';
import { useLibraryLayout } from './library-layout.ts';
import { findGames } from './library-rows.ts';
import { GameTable, TallyScreen } from './library-tables.tsx';
import { shownPath } from './print-library.ts';
import { Prompt } from './prompt.tsx';

export interface LibraryScreenProps {
  readonly folder: string;
  readonly gameScreens: GameScreens;
  readonly replayScreen: (path: string) => Promise<ReactElement>;
  readonly reviewScreen: (path: string) => Promise<ReactElement>;
}

/** A question holds on to its game, since the list may change beneath it. */
type Question = { readonly kind: 'find' } | { readonly kind: 'export' | 'delete'; readonly game: GameSummary };

/** Reads the folder whenever the screen comes to the top, since what covered it may have saved a game. */
function useLibrary(folder: string): { library: Library | null; reload: (signal?: AbortSignal) => void } {
  const shell = useShell();
  const active = useActive();
  const [library, setLibrary] = useState<Library | null>(null);
  const reload = useCallback(
    (signal?: AbortSignal) => {
      const onProgress = (soFar: Library): void =>
        setLibrary((known) => (known && known.games.length > soFar.games.length ? known : soFar));
      openLibrary(folder, { onProgress, signal }).then(setLibrary, (error: unknown) => {
        if (!signal?.aborted) shell.notify(describeFailure(error));
      });
    },
    [folder, shell],
  );
  useEffect(() => {
    const abort = new AbortController();
    if (active) reload(abort.signal);
    return () => abort.abort();
  }, [active, reload]);
  return { library, reload };
}

export function LibraryScreen({ folder, gameScreens, replayScreen, reviewScreen }: LibraryScreenProps): ReactElement {
  const shell = useShell();
  const look = useLook();
  const lanOptions = useLanOptions();
  const { card, picture, columns } = useLibraryLayout();
  const { library, reload } = useLibrary(folder);
  const [query, setQuery] = useState('');
  const [wanted, setSelected] = useState(0);
  const [question, setQuestion] = useState<Question | null>(null);
  const games = useMemo(() => findGames(library?.games ?? [], query), [library, query]);
  const scores = useMemo(() => tally(library?.games ?? []), [library]);
  const damaged = library?.damaged ?? [];
  const selected = Math.max(0, Math.min(wanted, games.length - 1));
  const game = games[selected];
  const pathOf = ({ file }: GameSummary): string => join(folder, file);

  const text = libraryText();
  const search = (typed: string): void => {
    setQuery(typed);
    setSelected(0);
  };
  const finish = (work: Promise<string> | false): void => {
    setQuestion(null);
    if (work)
      shell.waitFor(
        work.catch(describeFailure).then((message) => {
          shell.notify(message);
          reload();
        }),
      );
  };
  const explainDamage = (): void => {
    const sections = [{ title: text.damagedAdvice, entries: damaged.map(describeRecordError) }];
    shell.push(<Reader title={text.damagedTitle} sections={sections} />);
  };
  const askToDelete = game && (() => setQuestion({ kind: 'delete', game }));
  useKeyMap({
    r: game && (() => shell.push(reviewScreen(pathOf(game)))),
    c: game && !game.result && (() => shell.push(resumeScreen(pathOf(game), lanOptions, gameScreens))),
    e: game && (() => setQuestion({ kind: 'export', game })),
    d: askToDelete,
    delete: askToDelete,
    '/': () => setQuestion({ kind: 'find' }),
    tab: () => shell.push(<TallyScreen scores={scores} />),
    w: damaged.length > 0 && explainDamage,
  });

  const damagedNames = damaged.slice(0, 10).map((error) => shownPath(basename(error.place.file ?? '')));
  return (
    <Frame
      title={text.title}
      subtitle={query && `${text.findPrompt} ${query}`}
      aside={library ? text.count(games.length) : ''}
      hints={hintsFor(question, game)}
      modal={question !== null}
      onBack={query ? () => search('') : undefined}
      {...card}
    >
      {game ? (
        <Box marginTop={1} justifyContent="space-between" flexShrink={0}>
          <Box flexDirection="column" width={columns}>
            <GameTable
              games={games}
              columns={columns}
              rows={picture.rows - Number(damaged.length > 0)}
              selected={selected}
              onSelect={question ? () => {} : setSelected}
              onChoose={(chosen) => question ?? shell.push(replayScreen(pathOf(chosen)))}
            />
          </Box>
          {picture.columns > 0 && <LastPosition game={game} path={pathOf(game)} room={picture} />}
        </Box>
      ) : (
        library && <Paragraph>{`\n${query ? text.noMatch : `${text.none}\n${shownPath(folder)}`}`}</Paragraph>
      )}
      <Box flexGrow={1} />
      {game && <Details game={game} scores={scores} />}
      {damaged.length > 0 && <Line color={look.bad}>{text.skipped(damagedNames.join(', '))}</Line>}
      {question?.kind === 'find' && (
        <Prompt
          label={text.findPrompt}
          columns={columns}
          initial={query}
          placeholder={text.findPlaceholder}
          onChange={search}
          onSubmit={() => finish(false)}
          onCancel={() => {
            search('');
            finish(false);
          }}
        />
      )}
      {question?.kind === 'export' && (
        <Prompt
          label={text.exportPrompt}
          columns={columns}
          initial={shownPath(question.game.file)}
          onSubmit={(typed) => finish(exportGame(pathOf(question.game), typed))}
          onCancel={() => finish(false)}
        />
      )}
      {question?.kind === 'delete' && (
        <Confirm
          question={text.confirmDelete(shownPath(question.game.file), question.game.gameCount)}
          onAnswer={(yes) => finish(yes && removeGame(pathOf(question.game)))}
        />
      )}
    </Frame>
  );
}

function Details({ game, scores }: { readonly game: GameSummary; readonly scores: readonly Score[] }): ReactElement {
  const key = game.user && opponentKey(game[opposite(game.user)]);
  const score = scores.find(({ opponent }) => opponentKey(opponent) === key);
  const against = score && libraryText().against(playerName(score.opponent), score.wins, score.losses, score.draws);
  return (
    <>
      <Line>
        {describeEnd(game.result)} <Text color={useLook().info}>{against}</Text>
      </Line>
      <Line>
        <Dim>
          {[describeSetup(game), shownPath(game.file), game.gameCount > 1 && libraryText().count(game.gameCount)]
            .filter(Boolean)
            .join(' · ')}
        </Dim>
      </Line>
    </>
  );
}

function hintsFor(question: Question | null, game: GameSummary | undefined): Hint[] {
  const { keys } = libraryText();
  if (question?.kind === 'delete') return confirmHints();
  if (question?.kind === 'export')
    return [
      ['enter', keys.export],
      ['esc', keys.cancel],
      ['.sgf .psq .txt .svg', keys.formats],
    ];
  if (question)
    return [
      ['enter', keys.done],
      ['esc', keys.cancel],
    ];
  if (!game) return [];
  const hints: (Hint | false)[] = [
    ['enter', keys.open],
    !game.result && ['c', keys.resume],
    !isLiveLanGame(game) && ['r', keys.review],
    ['e', keys.export],
    ['d', keys.delete],
    ['tab', keys.tally],
    ['/', keys.find],
  ];
  return hints.filter((hint) => hint !== false);
}
