// Whatever a designer wrote reaches the page only as text nodes, never as HTML.
"use strict";
const BLEED = 3.2, SVG = "http://www.w3.org/2000/svg";
const controls = document.getElementById("controls").elements;
let state = null, figures = new Map(), sections = new Map(), polling = null, clips = 0;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Leaves alone what is already in place, so that a save neither flickers nor scrolls.
function fill(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}

function picture(look, width, height, ...overlay) {
  const side = make("div", {className: "side"}, make("img", {loading: "lazy", src: `look/${look}`, alt: ""}), ...overlay);
  side.style.width = `calc(${width} * var(--mm))`;
  side.style.aspectRatio = `${width} / ${height}`;
  return side;
}

function pieceSide({look, size, cut}, safe) {
  const [width, height] = size.map(length => length + 2 * BLEED), clip = `clip-${clips++}`;
  return picture(look, width, height, shape("svg", {viewBox: `${-BLEED} ${-BLEED} ${width} ${height}`},
    shape("clipPath", {id: clip}, shape("path", {d: cut})),
    shape("path", {class: "surround", d: `M-9 -9H${width + 9}V${height + 9}H-9Z${cut}`}),
    shape("path", {class: "edge", d: cut}),
    shape("path", {class: "guide safe", d: cut, "stroke-width": 2 * safe, "clip-path": `url(#${clip})`}),
    shape("path", {class: "guide trim", d: cut})));
}

function finding({severity, file, line, message, hint}) {
  return make("p", {className: `finding ${severity}`}, `${file}:${line}: ${message}`, make("small", {}, hint));
}

function choices(select, values, blank) {
  const wanted = blank === undefined ? values : ["", ...values], chosen = select.value;
  if (JSON.stringify(wanted) === JSON.stringify([...select.options].map(option => option.value))) return;
  select.replaceChildren(...wanted.map(value => make("option", {value}, value || blank)));
  if (wanted.includes(chosen)) select.value = chosen;
}

function isWanted(item) {
  const {search, field, value} = controls, words = [item.id, ...Object.values(item.fields).flat()].join("\n").toLowerCase();
  const values = item.fields[field.value];
  return words.includes(search.value.trim().toLowerCase()) && (!field.value || (values && (!value.value || values.includes(value.value))));
}

function pieces(component, figure) {
  const sides = controls.side.value === "both" ? ["face", "back"] : [controls.side.value];
  return component.items.filter(isWanted).map(item => {
    const shown = sides.map(side => item[side]).filter(Boolean);
    const own = state.findings.filter(one => one.component === component.key && one.item === item.id);
    return shown.length && figure([component.key, component.safe, item.id, item.count, shown, own], () => {
      const made = make("figure", {}, make("div", {className: "sides"}, ...shown.map(side => pieceSide(side, component.safe))),
        make("figcaption", {}, item.count > 1 ? `${item.id} × ${item.count}` : item.id, ...own.map(finding)));
      made.dataset.item = item.id;
      return made;
    });
  });
}

function pages(part, figure) {
  const side = controls.show.value === "sheets" ? controls.side.value : "both";
  return part.pages.filter(page => side === "both" || page.is_back === (side === "back")).map(page => figure([part.name, page], () =>
    make("figure", {}, picture(page.look, ...page.size), make("figcaption", {}, `${page.number}${page.is_back ? ", back" : ""}`))));
}

function render() {
  const show = controls.show.value, items = state.components.flatMap(component => component.items), kept = new Map();
  document.title = document.getElementById("title").textContent = state.title;
  document.documentElement.style.setProperty("--mm", `${controls.zoom.value}px`);
  document.body.classList.toggle("guides", controls.guides.checked);
  for (const label of document.querySelectorAll(".of-pieces")) label.hidden = show !== "pieces";
  choices(controls.field, [...new Set(items.flatMap(item => Object.keys(item.fields)))], "any");
  const values = [...new Set(items.flatMap(item => item.fields[controls.field.value] ?? []))].filter(Boolean);
  choices(controls.value, values.sort((first, second) => first.localeCompare(second, undefined, {numeric: true})), "anything");
  document.getElementById("findings").replaceChildren(...state.findings.map(finding));

  function figure(identity, draw) {
    const key = JSON.stringify(identity);
    return kept.set(key, figures.get(key) ?? draw()).get(key);
  }

  fill(document.getElementById("main"), (show === "pieces" ? state.components : state[show]).flatMap(part => {
    const key = `${show} ${part.key ?? part.name}`, shown = (show === "pieces" ? pieces : pages)(part, figure).filter(Boolean);
    if (!sections.has(key)) sections.set(key, make("section", {}, make("h2"), make("div", {className: "row"})));
    const [heading, row] = sections.get(key).children;
    heading.textContent = `${part.name} (${shown.length})`;
    fill(row, shown);
    return shown.length ? [sections.get(key)] : [];
  }));
  figures = kept;
}

async function follow() {
  polling?.abort();
  const {signal} = polling = new AbortController();
  for (let after = ""; !signal.aborted;) {
    try {
      state = await (await fetch(`state?${new URLSearchParams({after, lang: controls.language.value})}`, {signal})).json();
    } catch {
      if (signal.aborted) return;
      document.getElementById("findings").replaceChildren(make("p", {className: "finding"}, "pnp preview has stopped."));
      await new Promise(resume => setTimeout(resume, 1000));
      after = "";
      continue;
    }
    after = state.version;
    choices(controls.language, state.languages);
    render();
  }
}

document.getElementById("controls").addEventListener("submit", event => event.preventDefault());
for (const kind of ["input", "change"]) {
  document.getElementById("controls").addEventListener(kind, event => event.target === controls.language ? follow() : state && render());
}
follow();
