import { TilewrightError } from 'tilewright';
import { expect } from 'vitest';

/** The TilewrightError that `call` throws. The test fails if there is none. */
export function errorOf(call, context = '') {
  try {
    call();
  } catch (error) {
    expect(error, context).toBeInstanceOf(TilewrightError);
    return error;
  }
  expect.unreachable(`No error was thrown. ${context}`);
}
