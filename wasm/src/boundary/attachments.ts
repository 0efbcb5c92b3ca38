/** A queue that keeps its array between calls, since resizing one costs more than a short query. */
export class Attachments<Item> {
  private readonly items: (Item | undefined)[] = [undefined];
  private count = 0;
  private next = 0;

  put(item: Item): void {
    this.items[this.count++] = item;
  }

  putFirst(item: Item): void {
    this.items.unshift(item);
    this.items.length = ++this.count;
  }

  take(): Item {
    return this.items[this.next++] as Item;
  }

  clear(): void {
    while (this.count > 0) this.items[--this.count] = undefined;
    this.next = 0;
  }
}
