// Reads the page into plain objects, once. The other files filter these objects, and never search the page again.

const FACETS = {
  status: "Review",
  flag: "Needs attention",
  project: "Project",
  kind: "Kind",
  component: "Component",
  release: "Release",
};
const FACET_NAMES = Object.keys(FACETS);

const main = document.getElementById("notes");
const all = (selector) => [...main.querySelectorAll(selector)];
const severalProjects = new Set(all("[data-project]").map((element) => element.dataset.project)).size > 1;

// For each facet, a map from the key of each value on the page to the way in which it was first written.
const labels = Object.fromEntries(FACET_NAMES.map((name) => [name, new Map()]));

// "Rocket Agent" and "rocket-agent" are one component.
function keyOf(name, value) {
  return name === "component" ? value.toLowerCase().replace(/[-_ ]/g, "") : value;
}

function readValues(element, name) {
  const prefix = name === "release" && severalProjects ? element.dataset.project + " " : "";
  const keys = new Set();
  for (const value of (element.dataset[name] || "").split("\n").filter(Boolean)) {
    const key = keyOf(name, prefix + value);
    if (!labels[name].has(key)) labels[name].set(key, prefix + value);
    keys.add(key);
  }
  return [...keys];
}

function readElement(element) {
  const { project, advisories = "" } = element.dataset;
  return {
    element,
    project,
    values: Object.fromEntries(FACET_NAMES.map((name) => [name, readValues(element, name)])),
    text: [element.textContent, project, advisories].join(" ").toLowerCase(),
    advisories: advisories.toLowerCase().split(" "),
    // Grouped by component, an entry stands under each of its components, and is counted once.
    isRepeat: element.classList.contains("repeat"),
    foldedHits: element.querySelector(".hits details"),
  };
}

// Entries, notes and artifacts, and any unexplained major upgrade that the gate counts.
const items = all(".item, .remark[data-status]").map(readElement);

// The sentences about one project, such as its counts or why it failed. They put a project with no items in the facet.
const remarks = all(".remark:not([data-status])").map(readElement);

const advisoryRows = all(".advisory").map(readElement);
const sections = all("section");
