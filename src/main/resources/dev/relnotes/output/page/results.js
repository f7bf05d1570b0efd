// Shows what the current filter lets through, says so in a banner, and takes the reader to the first result.

const banner = Object.assign(document.createElement("div"), { id: "active", hidden: true });
main.insertBefore(banner, main.querySelector(":scope > .remark[data-status], :scope > section"));

function setHidden(element, hidden) {
  if (element.hidden !== hidden) element.hidden = hidden;
}

function countOf(someItems) {
  return [...someItems].filter((item) => !item.isRepeat).length;
}

// "ignored" lists the parts of the address that this page does not have, such as "project “comet”".
function showResults(ignored = []) {
  const filter = currentFilter();
  const { shown, counts } = applyFilter(filter);
  for (const item of items) setHidden(item.element, !shown.has(item));
  for (const remark of remarks) setHidden(remark.element, !showsRemark(remark, filter));
  const rows = new Set(shownAdvisoryRows(filter, shown));
  for (const row of advisoryRows) setHidden(row.element, !rows.has(row));

  // Under a filter by project alone, a project's section stays for its remarks even if it has no items.
  const content = usesOnly(filter, "project") ? ".item, .advisory, .remark" : ".item, .advisory";
  for (const section of sections) {
    setHidden(section, isActive(filter) && !section.querySelector(`:is(${content}):not([hidden])`));
  }
  shown.forEach((item) => unfoldMatchingHits(item, filter));
  showCounts(counts, filter);
  document.body.classList.toggle("narrowed", isActive(filter));
  document.getElementById("shown").textContent = `${countOf(shown)} of ${countOf(items)} items`;
  explain(filter, shown, ignored);
}

function unfoldMatchingHits(item, filter) {
  const places = item.foldedHits?.querySelector("ul").textContent.toLowerCase();
  if (places && filter.words.some((word) => places.includes(word))) item.foldedHits.open = true;
}

function explain(filter, shown, ignored) {
  const choiceName = (name, value) => (name === "flag" || name === "status" ? "" : name + " ") + labels[name].get(value);
  const active = FACET_NAMES.flatMap((name) => filter.wanted[name].map((value) => choiceName(name, value)));
  if (filter.words.length > 0) active.unshift(`“${search.value.trim()}”`);
  const others = countOf([...shown].filter((item) => !hasWantedValue(item, "component", filter)));

  const lines = [];
  if (ignored.length > 0) lines.push(`This page has no ${ignored.join(" and no ")}, so that part of the address is ignored.`);
  if (active.length > 0) lines.push(`Filtered by ${active.join(", ")}.`);
  if (active.length > 0 && shown.size === 0) lines.push(usesOnly(filter, "project") ? "It has no items." : "Nothing matches.");
  if (others > 0) lines.push(`Shown too, as they are in your files or may break any component: ${others}.`);
  banner.textContent = lines.join(" ");
  banner.hidden = lines.length === 0;
}

function scrollToResults() {
  (banner.hidden ? main : banner).scrollIntoView();
}

// Moves the keyboard's focus to the first item that is shown, or to the banner if there is none.
function focusResults() {
  const first = items.find((item) => !item.element.hidden)?.element || (banner.hidden ? main : banner);
  first.tabIndex = -1;
  scrollToResults();
  first.focus();
}
