import { type ReactElement, useEffect, useState } from 'react';
import { realNetwork } from '../../protocol/real-network.ts';
import { runDoctor } from '../report/doctor.ts';
import { useShell } from '../shell/context.ts';
import { type HelpSection, Reader } from '../shell/help.tsx';
import { describeFailure } from '../text/failures.ts';
import { lanText } from '../text/lan.ts';
import { menuText } from '../text/menu.ts';

export function DoctorScreen(): ReactElement {
  const shell = useShell();
  const [sections, setSections] = useState<readonly HelpSection[]>([{ title: lanText().examining, entries: [] }]);
  useEffect(() => {
    const examine = async (): Promise<readonly HelpSection[]> =>
      (await runDoctor(realNetwork(shell.network.interface))).sections;
    examine().then(setSections, (error: unknown) => setSections([{ title: '', entries: [describeFailure(error)] }]));
  }, [shell]);
  return <Reader title={menuText().entries.doctor[0]} sections={sections} />;
}
