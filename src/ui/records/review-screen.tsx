import { Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Mark, MarkKind, ReviewedPosition } from '../../engine/review/types.ts';
import { setupPlies } from '../../records/lines.ts';
import type { GameRecord } from '../../records/record.ts';
import { useLook, useSettings, useShell } from '../shell/context.ts';
import { useCleanup, useKeyMap, useStore } from '../shell/hooks.ts';
import { wrap } from '../text/columns.ts';
import { describeFailure } from '../text/failures.ts';
import { reviewText } from '../text/review.ts';
import type { Hint } from '../widgets/hints.tsx';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import { ChanceChart, markColor } from './chance-chart.tsx';
import type { GameScreens } from './game-screens.ts';
import { gameFrom, levelOf } from './play-on.tsx';
import { puzzleScreen } from './puzzle-screen.tsx';
import { currentStop, goTo, type Replay, type Stop, startReplay, tryLine } from './replay.ts';
import { Reviewing, type ReviewProgress } from './reviewing.ts';
import { describeChances, describeDecider, describeMark, MARK_SIGNS, percent } from './verdicts.ts';
import { Viewer } from './viewer.tsx';

const REMARK_ROWS = 6;

interface ReviewScreenProps {
  readonly record: GameRecord;
  readonly gameScreens: GameScreens;
  readonly timeMs?: number;
}

export function ReviewScreen({ record, gameScreens, timeMs }: ReviewScreenProps): ReactElement {
  const shell = useShell();
  const look = useLook();
  const { nickname } = useSettings();
  const [reviewing] = useState(() => new Reviewing(record, timeMs));
  useCleanup(() => reviewing.close());
  const progress = useStore(reviewing);
  const { review, positions } = progress;
  const { main, firstPly, plyOf, atPly } = useMemo(() => mainLineOf(record), [record]);
  // Until the user moves, the screen shows the end of the game, and then the move that decided it.
  const [chosen, setReplay] = useState<Replay | null>(null);
  const replay = chosen ?? (review?.decidingPly ? atPly(review.decidingPly) : goTo(main, main.line.length));

  const marks = review?.marks ?? [];
  const markAt = (stop: Stop): Mark | undefined => marks.find(({ ply }) => ply === plyOf(stop) && stop.node.move);
  const stop = currentStop(replay);
  const mark = markAt(stop);
  const judged = positions[plyOf(stop)] ?? null;
  const ply = plyOf(replay.line.slice(0, replay.at + 1).findLast(({ kind }) => kind === 'main') ?? stop);
  const jump = (target: number | null | undefined) => (): void => {
    if (target) setReplay(atPly(target));
  };
  const showLine = (): void => {
    if (mark) setReplay(tryLine(atPly(mark.ply - 1), mark.better.moves));
    else if (judged?.best) setReplay(tryLine(replay, judged.best.moves));
  };
  const retry = (missed: Mark) => (): void => {
    const { position } = currentStop(atPly(missed.ply - 1));
    if (missed.better.winIn !== null) {
      shell.push(puzzleScreen({ record, position, missed, name: nickname, onSolution: showLine }));
      return;
    }
    const opponent = { kind: 'level', level: levelOf(record) } as const;
    shell.push(
      gameScreens.offlineGameScreen(gameFrom(record, position, { name: nickname, color: missed.color, opponent })),
    );
  };
  useKeyMap({
    up: jump(marks.findLast((each) => each.ply < ply)?.ply),
    down: jump(marks.find((each) => each.ply > ply)?.ply),
    d: jump(review?.decidingPly),
    b: showLine,
    r: mark && retry(mark),
  });

  const text = reviewText();
  const hints: (Hint | false)[] = [
    marks.length > 0 && ['↑↓', text.keys.mistakes],
    mark !== undefined && ['r', text.keys.retry],
    Boolean(judged?.best ?? mark) && ['b', mark ? text.keys.better : text.keys.best],
    Boolean(review?.decidingPly) && ply !== review?.decidingPly && ['d', text.keys.decider],
  ];
  const end = main.line.at(-1) as Stop;
  const kinds = Object.keys(MARK_SIGNS) as MarkKind[];
  return (
    <Viewer
      title={text.title}
      gameScreens={gameScreens}
      replay={replay}
      setReplay={setReplay}
      hints={hints.filter((hint) => hint !== false)}
      keyHelp={text.help}
      moreHelp={[
        {
          title: text.legendTitle,
          entries: [...kinds.map((kind): Hint => [MARK_SIGNS[kind], text.kinds[kind]]), text.legend],
        },
      ]}
      marks={{ hint: mark?.better.moves[0] }}
      signOf={(each) => {
        const kind = markAt(each)?.kind;
        return kind && { text: MARK_SIGNS[kind], color: markColor(kind, look) };
      }}
      remarkRows={REMARK_ROWS}
      remarks={({ columns }) => <Remarks {...{ progress, mark, judged, columns }} offset={plyOf(end) - end.number} />}
      strip={(size) => (
        <ChanceChart
          {...size}
          chances={Array.from(
            { length: plyOf(end) - firstPly + 1 },
            (_, index) => positions[firstPly + index]?.blackWinChance ?? null,
          )}
          firstPly={firstPly}
          marks={marks}
          currentPly={ply}
          onPick={(picked) => setReplay(atPly(picked))}
        />
      )}
    />
  );
}

/** Matches the review's plies with the stops of the main line. It judges none before the last setup stones. */
function mainLineOf(record: GameRecord) {
  const main = startReplay(record);
  const start = Math.max(
    0,
    main.line.findLastIndex(({ node }) => node.setup),
  );
  const startNumber = main.line[start]?.number ?? 0;
  const plyOf = ({ kind, number, position }: Stop): number =>
    kind === 'main' && number >= startNumber ? position.moves.length : -1;
  const atPly = (ply: number): Replay =>
    goTo(
      main,
      main.line.findIndex((stop, index) => index >= start && plyOf(stop) >= ply),
    );
  return { main, firstPly: setupPlies(record), plyOf, atPly };
}

interface RemarksProps {
  readonly progress: ReviewProgress;
  readonly mark: Mark | undefined;
  readonly judged: ReviewedPosition | null;
  readonly columns: number;
  /** Turns a ply into a move's number. */
  readonly offset: number;
}

function Remarks({ progress: { review, fraction, error }, mark, judged, columns, offset }: RemarksProps): ReactElement {
  const look = useLook();
  const text = reviewText();
  const wrapped = (sentence: string): string => wrap(sentence, columns).join('\n');
  if (error !== undefined) return <Paragraph color={look.bad}>{wrapped(describeFailure(error))}</Paragraph>;
  if (!review) {
    const length = columns - 5;
    const done = Math.round(fraction * length);
    return (
      <>
        <Paragraph>{wrapped(text.working)}</Paragraph>
        <Line>
          <Text color={look.accent}>{'█'.repeat(done)}</Text>
          <Dim>{'░'.repeat(length - done)}</Dim> {percent(fraction)}
        </Line>
      </>
    );
  }
  const decider = <Paragraph dimColor={look.dim}>{wrapped(describeDecider(review, offset))}</Paragraph>;
  if (mark) {
    const { what, cost, better } = describeMark(mark, mark.ply - offset);
    return (
      <>
        <Paragraph bold color={markColor(mark.kind, look)}>
          {wrapped(mark.ply === review.decidingPly ? text.decidedHere(what) : what)}
        </Paragraph>
        <Paragraph color={look.good}>{wrapped(better)}</Paragraph>
        <Paragraph>{wrapped(cost)}</Paragraph>
        {mark.ply !== review.decidingPly && decider}
      </>
    );
  }
  return (
    <>
      {judged && describeChances(judged).map((sentence) => <Line key={sentence}>{sentence}</Line>)}
      {decider}
    </>
  );
}
