import type { Address } from './api.ts';

export const sameAddress = (a: Address, b: Address): boolean => a.port === b.port && a.host === b.host;
export const formatAddress = ({ host, port }: Address): string => `${host}:${port}`;
export const isLoopback = (host: string): boolean => host.startsWith('127.');
