export type ErrorCode = 'invalid-option' | 'invalid-input' | 'limit' | 'impossible' | 'gave-up';

/** A nearby request that was tried and works: `{ ...request, ...fix.options }`. */
export interface Fix {
  label: string;
  options: Record<string, unknown>;
}

/** An error as plain data, which can be posted from a worker. */
export interface ErrorDetails {
  code: ErrorCode;
  message: string;
  /** The option at fault. */
  option?: string;
  /** The file at fault, if its name was given. */
  file?: string;
  /** The line at fault, from 1. */
  line?: number;
  fixes: Fix[];
}

/** The one error that the package throws. The module works as before after it. */
export class TilewrightError extends Error implements ErrorDetails {
  override readonly name: string = 'TilewrightError';
  declare readonly code: ErrorCode;
  declare readonly option?: string;
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly fixes: Fix[];

  constructor({ message, ...details }: ErrorDetails, options?: { cause?: unknown }) {
    super(message, options);
    Object.assign(this, details);
  }

  toJSON(): ErrorDetails {
    const { code, message, option, file, line, fixes } = this;
    return { code, message, option, file, line, fixes };
  }
}
