import { useEffect, useState } from 'react';
import { browse } from '../../discovery/browse.ts';
import type { ListedRoom } from '../../discovery/room.ts';
import { realNetwork } from '../../protocol/real-network.ts';
import { useActive, useShell } from '../shell/context.ts';
import { describeFailure } from '../text/failures.ts';

/** The live list of rooms. It sends nothing while its screen is covered. */
export function useRooms(): readonly ListedRoom[] {
  const shell = useShell();
  const active = useActive();
  const [rooms, setRooms] = useState<readonly ListedRoom[]>([]);
  useEffect(() => {
    if (!active) return undefined;
    try {
      const browser = browse(realNetwork(shell.network.interface), setRooms);
      return () => {
        browser.stop();
        setRooms([]);
      };
    } catch (error) {
      shell.notify(describeFailure(error));
      return undefined;
    }
  }, [active, shell]);
  return rooms;
}
