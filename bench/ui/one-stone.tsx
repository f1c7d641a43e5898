import { render, Text } from 'ink';

render(<Text>● drawn</Text>, { interactive: true });
