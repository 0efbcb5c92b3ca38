import { render } from 'preact';
import type { Puzzle } from './puzzles';
import './worksheets.css';

type Layout = {
  /** What one puzzle is called, such as "Maze". */
  noun: string;
  paper: string;
  perPage: number;
  /** A puzzle's width over its height. */
  aspect: number;
};

const keysPerPage = 6;
/** Width over height of the part of a page that holds puzzles. */
const pageAspect = 0.75;

/** The number of columns that lets `count` puzzles be largest. */
function columnsFor(count: number, aspect: number): number {
  const widthWith = (columns: number) =>
    Math.min(pageAspect / columns, aspect / Math.ceil(count / columns));
  return [1, 2, 3].reduce((best, columns) =>
    widthWith(columns) > widthWith(best) ? columns : best,
  );
}

type PagesProps = { puzzles: Puzzle[]; layout: Layout; side: 'question' | 'answer' };

function Pages({ puzzles, layout: { noun, aspect, perPage }, side }: PagesProps) {
  const columns = columnsFor(perPage, aspect);
  const gridTemplate = `repeat(${Math.ceil(perPage / columns)}, 1fr) / repeat(${columns}, 1fr)`;
  const pages = Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, page) =>
    puzzles.slice(page * perPage, (page + 1) * perPage),
  );
  return pages.map((page) => (
    <section key={page[0].number} class={side}>
      <header>
        <h2>{side === 'answer' ? 'Answer keys' : 'Find the way from ○ to ◆'}</h2>
        {side === 'question' && <span class="blank">Name</span>}
      </header>
      <div style={{ gridTemplate }}>
        {page.map(({ number, seed, [side]: svg = '' }) => (
          <figure key={number}>
            <figcaption>
              <b>{`${noun} ${number}`}</b> <small>{seed}</small>
            </figcaption>
            <img alt={`${noun} ${number}`} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
          </figure>
        ))}
      </div>
    </section>
  ));
}

/** While it is in the document, it is all that the browser prints. */
const holder = document.createElement('div');

export function removeWorksheets(): void {
  render(null, holder);
  holder.remove();
}

/** Lays the pages out, ready for `window.print`. */
export async function showWorksheets(puzzles: Puzzle[], layout: Layout): Promise<void> {
  const answered = puzzles.filter((puzzle) => puzzle.answer);
  holder.className = `worksheets ${layout.paper}`;
  document.body.append(holder);
  render(
    <>
      <Pages puzzles={puzzles} layout={layout} side="question" />
      <Pages puzzles={answered} layout={{ ...layout, perPage: keysPerPage }} side="answer" />
    </>,
    holder,
  );
  await Promise.all(Array.from(holder.querySelectorAll('img'), (image) => image.decode()));
}
