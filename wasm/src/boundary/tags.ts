/** The words of a tape. wasm/bindings/tape.hpp says what follows each. */
export enum Tag {
  Absent,
  Null,
  False,
  True,
  Int,
  Double,
  List,
  Object,
  End,
  Point,
  Points,
  Name,
  Ascii,
  Text,
  Bytes,
  Ints,
  Floats,
  Doubles,
  Foreign,
  Level,
  Grid,
  View,
  Path,
  Recipe,
}

/** Two views of one number, to take a double apart into words and put it together again. */
export const double: Float64Array = new Float64Array(1);
export const doubleWords: Int32Array = new Int32Array(double.buffer);
