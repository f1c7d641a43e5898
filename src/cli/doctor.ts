import { runDoctor } from '../ui/report/doctor.ts';
import { doctorText } from '../ui/text/doctor.ts';
import { type NetworkOptions, onNetwork } from './on-network.ts';

export function doctor(address: string | undefined, options: NetworkOptions): Promise<void> {
  return onNetwork(address, options, async (network, target) => {
    const { found, findings, sections } = await runDoctor(network, target);
    const explained = findings.map((code) => {
      const [cause, fix] = doctorText().findings[code];
      return { code, cause, fix };
    });
    const output = options.json
      ? JSON.stringify({ ...found, findings: explained })
      : sections.map(({ title, entries }) => [title, ...entries].join('\n  ')).join('\n\n');
    process.stdout.write(`${output}\n`);
  });
}
