import type { ReactElement } from 'react';

export async function doctorScreen(): Promise<ReactElement> {
  const { DoctorScreen } = await import('./doctor-screen.tsx');
  return <DoctorScreen />;
}
