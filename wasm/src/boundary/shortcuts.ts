// Arguments that the encoder sends in a shorter form than plain data.

/** Bytes that stay in JavaScript. Core is given their count, and calls `copyRowsIn` for a part. */
export class Lent {
  constructor(readonly bytes: Uint8Array) {}
}

/** A point whose numbers are known to be 32-bit integers, and so can cross without keys. */
export class WholePoint {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

/** The same for a grid, which must be the first argument. */
export class WholeGrid {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly cells: Uint8Array,
  ) {}
}
