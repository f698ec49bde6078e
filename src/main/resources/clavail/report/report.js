"use strict";
const [search, processor, failing, statusLine] =
  ["search", "processor", "failing", "status"].map((id) => document.getElementById(id));
const rows = [...document.querySelectorAll("tbody tr")];
const articles = [...document.querySelectorAll("article")];
const headings = articles.map((article) => article.querySelector("h2").textContent.toLowerCase());
const columns = [...document.querySelectorAll("th.cpu")];
const corner = document.querySelector(".corner").textContent;
const folder = corner.endsWith("/") ? corner : "";
let chosen = null;

const found = (link) => link.dataset.found.split(" ").map(Number);
const plural = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// A row's cells, or only the one that spans the selected processor.
function cellsOf(row) {
  const cells = [...row.cells].slice(1);
  let end = 0;
  return processor.value === ""
    ? cells
    : [cells.find((cell) => (end += cell.colSpan) > Number(processor.value))];
}

function filter() {
  const wanted = search.value.trim().toLowerCase();
  const shown = new Set();
  for (const row of rows) {
    const cells = cellsOf(row);
    const named = (folder + row.cells[0].textContent).toLowerCase().includes(wanted);
    const hits = cells
      .flatMap((cell) => (cell.firstElementChild ? found(cell.firstElementChild) : []))
      .filter((index) => named || headings[index].includes(wanted));
    const fails = cells.some((cell) => cell.matches(".fail, .problem"));
    row.hidden = (!named && hits.length === 0) || (failing.checked && !fails);
    if (!row.hidden) hits.forEach((index) => shown.add(index));
  }
  columns.forEach((th, index) => th.classList.toggle("chosen", String(index) === processor.value));
  const files = plural(rows.filter((row) => !row.hidden).length, "file");
  show(null, shown, `${plural(shown.size, "finding")} in ${files}. Select a cell to see its own.`);
}

function show(link, indices, text) {
  chosen?.classList.remove("chosen");
  link?.classList.add("chosen");
  chosen = link;
  articles.forEach((article, index) => (article.hidden = !indices.has(index)));
  statusLine.textContent = text;
}

document.querySelector("tbody").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  const [name, ...cells] = link.closest("tr").cells;
  const cell = link.parentElement;
  const first = cells.slice(0, cells.indexOf(cell)).reduce((sum, td) => sum + td.colSpan, 0);
  const ends = new Set([first, first + cell.colSpan - 1].map((i) => columns[i].textContent));
  const indices = new Set(found(link));
  const where = `${name.textContent} on ${[...ends].join(" to ")}`;
  show(link, indices, `${plural(indices.size, "finding")} in ${where}`);
  const all = statusLine.appendChild(document.createElement("button"));
  all.textContent = "Show all";
  all.addEventListener("click", filter);
  document.getElementById(link.hash.slice(1)).scrollIntoView({ block: "nearest" });
});

const form = document.querySelector("form");
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
