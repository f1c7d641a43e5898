/** Why a game cannot be joined or resumed. */
export class StartError extends Error {
  readonly code: 'nothing-to-resume' | 'resumed-elsewhere' | 'journal-damaged' | 'journal-newer' | 'bad-address';
  /** The file or the address in question. */
  readonly subject: string;

  constructor(code: StartError['code'], subject = '') {
    super(code);
    this.code = code;
    this.subject = subject;
  }
}
