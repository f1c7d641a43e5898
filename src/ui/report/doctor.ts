import { isVirtual, type Target } from '../../discovery/address.ts';
import { type Environment, readEnvironment } from '../../discovery/doctor/environment.ts';
import { type Examination, examine } from '../../discovery/doctor/examine.ts';
import { diagnose, type Finding, standingCauses } from '../../discovery/doctor/findings.ts';
import type { Network } from '../../protocol/api.ts';
import { DISCOVERY_PORT, ROOM_PORTS, SEARCH_PORTS } from '../../protocol/ports.ts';
import { doctorText, firewallSteps } from '../text/doctor.ts';
import { roomCells } from '../text/network.ts';
import { alignColumns } from './columns.ts';

export interface DoctorReport {
  readonly found: Examination;
  readonly findings: readonly Finding[];
  readonly sections: readonly { readonly title: string; readonly entries: readonly string[] }[];
}

const FIREWALL_FINDINGS: readonly Finding[] = ['own-firewall', 'nobody-found', 'target-silent'];

/** Two lines for a list that has stayed empty. It sends nothing. */
export function emptyListAdvice(network: Network, environment = readEnvironment()): [string, string] {
  const text = doctorText();
  const [likeliest] = standingCauses(network.interfaces(), environment);
  const [cause, fix] = likeliest ? text.findings[likeliest] : text.briefly;
  return [`${text.noRooms} ${cause}`, `${fix} ${text.seeDoctor}`];
}

/** Takes a second and a half. */
export async function runDoctor(network: Network, target?: Target): Promise<DoctorReport> {
  const found = await new Promise<Examination>((done) => examine(network, target, done));
  return doctorReport(found, readEnvironment());
}

export function doctorReport(found: Examination, environment: Environment): DoctorReport {
  const text = doctorText();
  const findings = diagnose(found, environment);
  const rooms = new Map([...found.rooms, ...(found.target?.rooms ?? [])].map((room) => [room.id, roomCells(room)]));
  const table = (rows: string[][]): string[] => (rows.length > 0 ? alignColumns(rows) : [text.none]);
  const sections = [
    { title: text.interfaces, entries: table(interfaceRows(found, environment)) },
    { title: text.ports, entries: table(portRows(found)) },
    { title: text.rooms, entries: table([...rooms.values()]) },
    { title: text.verdict, entries: findings.flatMap((finding) => text.findings[finding]) },
  ];
  if (findings.some((finding) => FIREWALL_FINDINGS.includes(finding))) {
    sections.push({ title: text.firewall, entries: firewallSteps(environment) });
  }
  return { found, findings, sections };
}

function interfaceRows({ interfaces, discoveryPortFree }: Examination, { defaultSource }: Environment): string[][] {
  const text = doctorText();
  return interfaces.map((each) => {
    const notes = [
      each.loopback ? text.thisMachine : discoveryPortFree && (each.echoes ? text.echoes : text.deaf),
      isVirtual(each) && text.virtual,
      each.address === defaultSource && text.defaultRoute,
    ];
    return [each.name, `${each.address}/${each.prefix}`, notes.filter(Boolean).join(' · ')];
  });
}

function portRows({ discoveryPortFree, mdnsPortFree, takenRoomPorts }: Examination): string[][] {
  const { uses, usable, held, free, inUse } = doctorText();
  const range = (ports: readonly number[]): string => `${ports[0]}-${ports.at(-1)}`;
  return [
    [String(DISCOVERY_PORT), uses.discovery, discoveryPortFree ? usable : held],
    [range(ROOM_PORTS), uses.rooms, takenRoomPorts.length > 0 ? inUse(takenRoomPorts.join(', ')) : free],
    [range(SEARCH_PORTS), uses.searches, ''],
    ['5353', uses.mdns, mdnsPortFree ? usable : held],
  ];
}
