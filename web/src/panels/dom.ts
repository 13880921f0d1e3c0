// The only ways in which the panels make elements. Whatever they are given goes in as text.

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function tinted<T extends HTMLElement>(node: T, colour: string): T {
  node.style.setProperty("--tint", colour);
  return node;
}

/** An element's children, one for each item. An item keeps its element, and so its focus, while it is listed. */
export class Rows<Item, Row extends HTMLElement = HTMLElement> {
  private rows = new Map<Item, Row>();

  constructor(
    private readonly parent: HTMLElement,
    private readonly make: (item: Item) => Row,
  ) {}

  show(items: Item[]): Map<Item, Row> {
    const rows = new Map(items.map((item) => [item, this.rows.get(item) ?? this.make(item)]));
    for (const [item, row] of this.rows) if (!rows.has(item)) row.remove();
    [...rows.values()].forEach((row, index) => {
      const there = this.parent.children.item(index);
      if (there !== row) this.parent.insertBefore(row, there);
    });
    return (this.rows = rows);
  }
}

export function timecode(seconds: number): string {
  const tenths = Math.floor(Math.max(seconds, 0) * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
