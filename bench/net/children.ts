import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { on } from 'node:events';
import { join, parse } from 'node:path';
import { createInterface } from 'node:readline';
import { buildSync } from 'esbuild';
import { stopLineProcesses, temporaryHome } from '../../test/support/line-process.ts';
import { removeNamespaces } from '../../test/support/namespaces.ts';

const running = new Set<ChildProcess>();

/** A helper program that talks in lines. It ends with its input, and so with the benchmark. */
export class Child {
  private readonly process: ChildProcess;
  private readonly lines: AsyncIterator<string[]>;

  constructor([program, ...args]: readonly string[]) {
    this.process = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    running.add(this.process);
    this.process.stdin.on('error', () => {});
    this.lines = on(createInterface({ input: this.process.stdout }), 'line', { close: ['close'] });
  }

  type(line: string): void {
    this.process.stdin.write(`${line}\n`);
  }

  /** Null once the program has ended. */
  async line(): Promise<string | null> {
    return (await this.lines.next()).value?.[0] ?? null;
  }

  /** For a worker, which answers each request with one line of JSON. */
  async ask(...request: unknown[]) {
    this.type(JSON.stringify(request));
    return JSON.parse(await this.line());
  }
}

export function compile(source: string, ...flags: string[]): string {
  const program = join(temporaryHome(), parse(source).name);
  execFileSync('cc', ['-O2', '-w', '-o', program, join(import.meta.dirname, 'native', source), ...flags, '-lm']);
  return program;
}

/** The command that runs a worker. Bundled, it starts as fast as the game does. */
export function bundle(source: string): string[] {
  const outfile = join(temporaryHome(), 'worker.mjs');
  const js = "import{createRequire as _r}from'node:module';const require=_r(import.meta.url);";
  buildSync({ entryPoints: [source], outfile, bundle: true, platform: 'node', format: 'esm', banner: { js } });
  return [process.execPath, outfile];
}

export async function cleanUp(): Promise<void> {
  for (const child of running) child.kill('SIGKILL');
  running.clear();
  await stopLineProcesses();
  removeNamespaces();
}
