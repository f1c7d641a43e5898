// The board that one would write first with Ink, on Ink's quickest settings.
import { Box, render, Text, useInput } from 'ink';
import { useState } from 'react';

const SIZE = 15;
const LINES = Array.from({ length: SIZE }, (_, index) => index);
const STONES = new Map(
  (process.argv[2] ?? '').split(' ').map((name, index) => [name, index % 2 ? '#ffffff' : '#000000'] as const),
);

function PlainBoard() {
  const [cursor, setCursor] = useState({ x: 7, y: 7 });
  useInput((_, key) =>
    setCursor(({ x, y }) => ({
      x: x + Number(key.rightArrow) - Number(key.leftArrow),
      y: y + Number(key.downArrow) - Number(key.upArrow),
    })),
  );
  return (
    <Box flexDirection="column">
      <Text bold>Plain Ink</Text>
      {LINES.map((y) => (
        <Text key={y} backgroundColor="#d4a259" color="#875f2b">
          {String(SIZE - y).padStart(3)}{' '}
          {LINES.map((x) => {
            const stone = STONES.get(`${String.fromCharCode(97 + x)}${SIZE - y}`);
            return (
              <Text key={x} color={stone} inverse={x === cursor.x && y === cursor.y}>
                {stone ? '● ' : '┼─'}
              </Text>
            );
          })}
        </Text>
      ))}
      <Text dimColor>arrows move</Text>
    </Box>
  );
}

render(<PlainBoard />, { incrementalRendering: true, maxFps: 120, interactive: true, alternateScreen: true });
