import type { ErrorCode, ErrorDetails, Fix } from 'tilewright';

/** `fault` is the page's own trouble: no .wasm, or a worker that died. */
export type ProblemDetails = Omit<ErrorDetails, 'code'> & {
  code: ErrorCode | 'fault' | 'cancelled';
};

/** What a call to the worker rejects with. */
export class Problem extends Error implements ProblemDetails {
  declare readonly code: ProblemDetails['code'];
  declare readonly option?: string;
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly fixes: Fix[];

  constructor({ message, ...details }: ProblemDetails) {
    super(message);
    Object.assign(this, details);
  }
}
