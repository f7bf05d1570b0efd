// Decides what a filter shows and what each choice would show. Nothing here changes the page.
// A filter is {words, wanted}: the words of the search box, and for each facet the keys that are ticked.

// Notes often write a flag without its dashes, so a search for "--pad-port" looks for "pad-port".
function searchWords(typed) {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return words.map((word) => word.replace(/^-+(?=[^-])/, ""));
}

function hasWords(item, filter) {
  return filter.words.every((word) => item.text.includes(word));
}

// A component filter never hides what was found in the user's files, or what breaks and names no component.
function concernsEveryComponent(item) {
  const { flag, component } = item.values;
  return flag.includes("mentioned") || (component.length === 0 && flag.includes("breaking"));
}

function hasWantedValue(item, name, filter) {
  const wanted = filter.wanted[name];
  return wanted.length === 0 || item.values[name].some((value) => wanted.includes(value));
}

function passes(item, name, filter) {
  return hasWantedValue(item, name, filter) || (name === "component" && concernsEveryComponent(item));
}

function isActive(filter) {
  return filter.words.length > 0 || FACET_NAMES.some((name) => filter.wanted[name].length > 0);
}

// Whether the filter has no search words, and no choices but in the given facets.
function usesOnly(filter, ...names) {
  return filter.words.length === 0 && FACET_NAMES.every((name) => names.includes(name) || filter.wanted[name].length === 0);
}

// Gives the items that are shown, and for each choice how many items it would show with the rest of the filter.
function applyFilter(filter) {
  const shown = new Set();
  const counts = Object.fromEntries(FACET_NAMES.map((name) => [name, new Map()]));
  for (const item of items.filter((item) => hasWords(item, filter))) {
    const failed = FACET_NAMES.filter((name) => !passes(item, name, filter));
    if (failed.length === 0) shown.add(item);
    if (item.isRepeat || failed.length > 1) continue;
    for (const name of failed.length === 0 ? FACET_NAMES : failed) {
      const underEveryChoice = name === "component" && concernsEveryComponent(item);
      for (const value of underEveryChoice ? labels.component.keys() : item.values[name]) {
        counts[name].set(value, (counts[name].get(value) || 0) + 1);
      }
    }
  }
  return { shown, counts };
}

// A row of the table of advisories stays if a shown item names it. The security filter keeps all of a project's rows.
function shownAdvisoryRows(filter, shown) {
  const named = new Set([...shown].flatMap((item) => item.advisories.map((id) => item.project + " " + id)));
  const keepsAll = filter.wanted.flag.includes("security") && usesOnly(filter, "flag", "project");
  return advisoryRows.filter((row) => {
    const isNamed = named.has(row.project + " " + row.element.dataset.advisory.toLowerCase());
    return isNamed || (keepsAll && passes(row, "project", filter));
  });
}

// The counts that open a project's section are about all its items, so any other filter hides them. Warnings stay.
function showsRemark(remark, filter) {
  const opensSection = remark.element.matches("h2 + .remark");
  return passes(remark, "project", filter) && (!opensSection || usesOnly(filter, "project"));
}
