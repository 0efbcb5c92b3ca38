/** Up to this, copying four bytes at a time is quicker than making a view of the row. */
const longestLoopedRow = 256;

/** Copies parts of a caller's cells into WebAssembly's memory. */
export class RowCopier {
  private heap: Uint8Array = new Uint8Array(0);
  private heapView: DataView = new DataView(this.heap.buffer);

  /** Memory that has grown is a new array. */
  into(heap: Uint8Array): this {
    if (heap !== this.heap) {
      this.heap = heap;
      this.heapView = new DataView(heap.buffer);
    }
    return this;
  }

  /** Closes up `height` runs of `width` bytes, which are `stride` apart in `cells`. */
  copy(
    cells: Uint8Array,
    target: number,
    start: number,
    stride: number,
    width: number,
    height: number,
  ): void {
    const { heap, heapView } = this;
    if (height === 1 || width < 4 || width > longestLoopedRow) {
      for (let row = 0; row < height; row++, start += stride, target += width) {
        if (width >= 4) heap.set(cells.subarray(start, start + width), target);
        else for (let i = 0; i < width; i++) heap[target + i] = cells[start + i];
      }
      return;
    }
    const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
    const last = width - 4;
    for (let row = 0; row < height; row++, start += stride, target += width) {
      for (let i = 0; i < last; i += 4) {
        heapView.setInt32(target + i, view.getInt32(start + i, true), true);
      }
      heapView.setInt32(target + last, view.getInt32(start + last, true), true);
    }
  }
}
