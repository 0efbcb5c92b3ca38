import { getSystemErrorMap } from 'node:util';

/** Runs `action`, and puts a failure of the system in words that name the file. */
export function explained<Result>(doing: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { errno, code, message } = error as NodeJS.ErrnoException;
    const reason =
      code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
    throw new Error(`Cannot ${doing}: ${reason}.`);
  }
}
