import { execFileSync } from 'node:child_process';

/** Tests run the bundle that users get, so it must be fresh. */
export default function build() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
