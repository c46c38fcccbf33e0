/** The style and script of the HTML report. Neither ever holds reviewed text. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --text: light-dark(#1f2430, #dfe3ea);
  --faint: light-dark(#626b7a, #98a1b0);
  --paper: light-dark(#fff, #14171d);
  --shade: light-dark(#f4f6f9, #1d222b);
  --edge: light-dark(#d7dce4, #343b48);
  --tone: var(--edge);
  --mono: 13px/1.6 ui-monospace, Menlo, Consolas, monospace;
}
.error { --tone: light-dark(#c92a35, #ff7b80); }
.warning, .urgent { --tone: light-dark(#9a6400, #e5b04a); }
.info { --tone: light-dark(#1c63c9, #76adff); }
[hidden] { display: none; }
body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--paper); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.4rem; }
h2, h3 { margin: 0; font-size: 1rem; }
h3 { font-weight: normal; }
h2 small { font-weight: normal; }
h3 b, .index b { color: var(--tone); }
p, ul { margin: .4rem 0; }
small, footer, header p { color: var(--faint); }
code { font: var(--mono); padding: .1em .35em; border-radius: 4px; background: var(--shade); }
header, section, footer { margin: 1.2rem 0; }
header, .urgent { padding: .4rem 1rem; border-left: 4px solid var(--tone); }
a { color: light-dark(#1c63c9, #76adff); text-decoration: none; }
[id] { scroll-margin-top: 4rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .3rem 1rem; margin: .4rem 0; }
dt { color: var(--faint); }
dd { margin: 0; }
.index { display: flex; flex-wrap: wrap; gap: 0 2rem; }
.index section { flex: 1 24rem; margin: 0 0 .6rem; }
section ul { max-height: 9rem; overflow: auto; }
.index ul { max-height: 16rem; padding: 0; list-style: none; font-size: 14px; }
.index li { margin: .2rem 0; }
nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; padding: .6rem 0; background: var(--paper); }
nav > input { flex: 1 14rem; padding: .4rem .6rem; font: inherit; border: 1px solid var(--edge); border-radius: 6px; }
details { margin: .7rem 0; border: 1px solid var(--edge); border-radius: 8px; overflow: hidden; }
summary { padding: .5rem .8rem; font: var(--mono); font-weight: bold; background: var(--shade); cursor: pointer; }
summary small { padding: 0 .6em; border-radius: 1em; color: var(--text); background: var(--edge); }
.hunk { border-top: 1px dashed var(--edge); }
.rows { margin: .5rem 0; border: 1px solid var(--edge); border-radius: 6px; overflow: hidden; }
.row { position: relative; min-height: 1.6em; padding-left: 10ch; font: var(--mono); white-space: pre-wrap; tab-size: 4; }
.row::before { content: attr(data-line) "  "; position: absolute; left: 0; width: 9ch; text-align: right; white-space: pre; color: var(--faint); }
.added { background: #2ea04326; }
.added::before { content: attr(data-line) " +"; }
.removed { background: #f8514926; }
.removed::before { content: attr(data-line) " -"; }
.flagged { background: #d2992233; }
article { margin: .6rem .8rem; padding: .6rem .9rem; border: 1px solid var(--edge); border-left: 4px solid var(--tone); border-radius: 6px; }
`;

export const SCRIPT = `
const nav = document.querySelector("nav");
nav.addEventListener("input", () => {
  const query = nav.querySelector("[type=search]").value.toLowerCase();
  const off = [...nav.querySelectorAll("[type=checkbox]:not(:checked)")];
  const holds = (element) => element.textContent.toLowerCase().includes(query);
  for (const file of document.querySelectorAll("main details")) {
    const cards = [...file.querySelectorAll("article")];
    for (const card of cards) card.hidden = !holds(card) || off.some((box) => card.dataset[box.name] === box.value);
    file.hidden = cards.length > 0 ? cards.every((card) => card.hidden) : off.length > 0 || !holds(file.firstChild);
  }
});
document.querySelector(".index").addEventListener("click", ({ target }) => {
  const file = target.hash && document.querySelector(target.hash).closest("details");
  if (file) file.open = true;
});
`;
