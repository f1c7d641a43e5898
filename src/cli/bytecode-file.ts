/** V8 checks only its own version before it trusts bytecode, so the name carries the rest. */
export function bytecodeFile(script: string): string {
  return `${script}.${process.version}-${process.platform}-${process.arch}.bytecode`;
}
