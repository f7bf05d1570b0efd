// Draws the facets' checkboxes, and keeps their counts up to date.

const form = document.getElementById("filters");
const search = document.getElementById("search");

// For each facet, its <details> element and a map from each key to its checkbox, label and count.
const facets = {};

function create(tag, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// By project, then the newest first, with a release before its own pre-releases.
function releaseOrder(a, b) {
  const project = (value) => (severalProjects ? value.slice(0, value.lastIndexOf(" ")) : "");
  const version = (value) => value.replace(/-(?=[a-z]+\.?\d*$)/i, " ") + "~";
  return project(a).localeCompare(project(b)) || version(b).localeCompare(version(a), "en", { numeric: true });
}

function flagOrder(a, b) {
  const worstFirst = ["mentioned", "breaking", "security", "may be lost", "risky"];
  return worstFirst.indexOf(a) - worstFirst.indexOf(b);
}

function addFacet(name) {
  const order = { flag: flagOrder, release: releaseOrder }[name] || ((a, b) => a.localeCompare(b));
  const element = create("details", form, { id: "facet-" + name, open: matchMedia("(min-width: 50rem)").matches });
  create("summary", element, { textContent: FACETS[name] });
  const list = create("div", element);
  const choices = new Map();
  for (const value of [...labels[name].keys()].sort(order)) {
    const label = create("label", list);
    const box = create("input", label, { type: "checkbox", name, value });
    create("span", label, { textContent: labels[name].get(value) });
    choices.set(value, { label, box, count: create("span", label, { className: "count" }) });
  }
  facets[name] = { element, choices };
}

function currentFilter() {
  const ticked = (name) => [...facets[name].choices].filter(([, choice]) => choice.box.checked).map(([value]) => value);
  return {
    words: searchWords(search.value),
    wanted: Object.fromEntries(FACET_NAMES.map((name) => [name, ticked(name)])),
  };
}

// A choice that would show nothing is hidden unless it is ticked, and a facet without choices loses its heading.
// A project with no items, such as one that failed, can still be chosen while nothing else is filtered.
function showCounts(counts, filter) {
  for (const name of FACET_NAMES) {
    const { element, choices } = facets[name];
    const keepsEmpty = name === "project" && usesOnly(filter, "project");
    for (const [value, choice] of choices) {
      choice.count.textContent = counts[name].get(value) || 0;
      choice.label.hidden = !counts[name].has(value) && !choice.box.checked && !keepsEmpty;
    }
    element.hidden = [...choices.values()].every((choice) => choice.label.hidden);
  }
}
