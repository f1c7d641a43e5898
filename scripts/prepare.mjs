import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm install -g GIT-URL` runs this without installing the build's tools first (npm/cli#8440).
if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --include=dev --ignore-scripts --global=false --prefix .', { stdio: 'inherit' });
}
execSync('npm run build --global=false', { stdio: 'inherit' });
