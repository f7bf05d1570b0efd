"use strict";
(() => {
  const FACETS = { flag: "Needs attention", project: "Project", kind: "Kind", component: "Component", release: "Release" };
  const LOST = "may be lost";
  const FLAGS = ["mentioned", "breaking", "security", LOST, "risky"];
  // Browsers refuse a page that rewrites its address for every key.
  const TYPING_PAUSE_MS = 250;
  const names = Object.keys(FACETS);
  const main = document.getElementById("notes");
  const form = document.getElementById("filters");
  const search = document.getElementById("search");
  const sections = [...main.querySelectorAll("section")];
  const elements = [...main.querySelectorAll(".item")];
  const severalProjects = new Set(elements.map((element) => element.dataset.project)).size > 1;
  const choices = Object.fromEntries(names.map((name) => [name, new Map()]));
  const labels = Object.fromEntries(names.map((name) => [name, new Map()]));
  const items = elements.map(readItem);
  const total = items.filter((item) => item.isGained).length;
  const banner = main.insertBefore(Object.assign(document.createElement("div"), { id: "active", hidden: true }), sections[0] || null);
  let ignored = [];
  let typing = false;
  let pendingAddress;

  function keyOf(name, value) {
    return name === "component" ? value.toLowerCase().replace(/[-_ ]/g, "") : value;
  }

  function readItem(element) {
    const data = element.dataset;
    const values = {};
    for (const name of names) {
      const prefix = name === "release" && severalProjects ? data.project + " " : "";
      const written = (data[name] || "").split("\n").filter(Boolean).map((value) => prefix + value);
      written.forEach((value) => labels[name].has(keyOf(name, value)) || labels[name].set(keyOf(name, value), value));
      values[name] = [...new Set(written.map((value) => keyOf(name, value)))];
    }
    const isLost = values.flag.includes(LOST);
    const text = [element.textContent, data.project, data.advisories].join(" ").toLowerCase();
    return { element, values, text, isLost, isGained: element.classList.contains("entry") && !isLost };
  }

  function create(tag, parent, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  // By project, then the newest first, with a release before its own pre-releases.
  function releaseOrder(a, b) {
    const project = (value) => (severalProjects ? value.slice(0, value.lastIndexOf(" ")) : "");
    const version = (value) => value.replace(/-(?=[a-z]+\.?\d*$)/i, " ") + "~";
    return project(a).localeCompare(project(b)) || version(b).localeCompare(version(a), "en", { numeric: true });
  }

  function addFacet(name) {
    const order = { flag: (a, b) => FLAGS.indexOf(a) - FLAGS.indexOf(b), release: releaseOrder }[name];
    const values = [...labels[name].keys()].sort(order || ((a, b) => a.localeCompare(b)));
    if (values.length === 0) return;
    const facet = create("details", form, { open: matchMedia("(min-width: 50rem)").matches });
    create("summary", facet, { textContent: FACETS[name] });
    const list = create("div", facet);
    for (const value of values) {
      const label = create("label", list);
      const box = create("input", label, { type: "checkbox", name, value });
      create("span", label, { textContent: labels[name].get(value) });
      choices[name].set(value, { label, box, count: create("span", label, { className: "count" }) });
    }
  }

  function chosen(name) {
    return [...choices[name]].filter(([, choice]) => choice.box.checked).map(([value]) => value);
  }

  // What breaks and names no component may break any of them.
  function isProjectWide(item) {
    return item.values.component.length === 0 && item.values.flag.includes("breaking");
  }

  function passes(item, name, wanted) {
    return wanted.length === 0 || item.values[name].some((value) => wanted.includes(value)) || (name === "component" && isProjectWide(item));
  }

  // A count says how many entries its choice would show, given the search and the other facets. Flags count notes too.
  function count(item, name, counts) {
    for (const value of item.values[name]) {
      const counted = name === "flag" ? !item.isLost || value === LOST : item.isGained;
      counts.set(value, (counts.get(value) || 0) + (counted ? 1 : 0));
    }
  }

  function show() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const wanted = Object.fromEntries(names.map((name) => [name, chosen(name)]));
    const counts = Object.fromEntries(names.map((name) => [name, new Map()]));
    const shown = [];
    for (const item of items) {
      const found = words.every((word) => item.text.includes(word));
      const failed = names.filter((name) => !passes(item, name, wanted[name]));
      const hidden = !found || failed.length > 0;
      if (item.element.hidden !== hidden) item.element.hidden = hidden;
      if (!hidden) shown.push(item);
      if (found && failed.length <= 1) (hidden ? failed : names).forEach((name) => count(item, name, counts[name]));
    }
    const active = names.flatMap((name) => wanted[name].map((value) => (name === "flag" ? "" : name + " ") + labels[name].get(value)));
    if (words.length > 0) active.unshift(`“${search.value.trim()}”`);
    for (const section of sections) section.hidden = active.length > 0 && !section.querySelector(".item:not([hidden])");
    for (const name of names) {
      for (const [value, choice] of choices[name]) {
        choice.count.textContent = counts[name].get(value) || 0;
        choice.label.hidden = !counts[name].has(value) && !choice.box.checked;
      }
    }
    document.getElementById("shown").textContent = `${shown.filter((item) => item.isGained).length} of ${total} entries`;
    explain(active, shown, wanted.component.length > 0 ? shown.filter(isProjectWide).length : 0);
  }

  function explain(active, shown, projectWide) {
    const lines = [
      ignored.length > 0 && `This page has no ${ignored.join(" and no ")}, so that part of the address is ignored.`,
      active.length > 0 && `Filtered by ${active.join(", ")}.`,
      active.length > 0 && shown.length === 0 && "Nothing matches.",
      projectWide > 0 && `Breaking changes and urgent notes that name no component are shown too: ${projectWide}.`,
    ].filter(Boolean);
    banner.textContent = lines.join(" ");
    banner.hidden = lines.length === 0;
  }

  function readAddress() {
    clearTimeout(pendingAddress);
    typing = false;
    const state = new URLSearchParams(location.hash.slice(1));
    search.value = state.get("q") || "";
    ignored = [];
    for (const name of names) {
      const wanted = state.getAll(name).map((value) => keyOf(name, value));
      for (const [value, choice] of choices[name]) choice.box.checked = wanted.includes(value);
      ignored.push(...state.getAll(name).filter((value) => !choices[name].has(keyOf(name, value))).map((value) => `${name} “${value}”`));
    }
    show();
  }

  function address() {
    const state = new URLSearchParams(search.value ? { q: search.value } : {});
    for (const name of names) chosen(name).forEach((value) => state.append(name, value));
    return "#" + state;
  }

  // Each choice is a step for Back, and so is a whole run of typing.
  function onInput(event) {
    clearTimeout(pendingAddress);
    if (typing && event.target === search) {
      pendingAddress = setTimeout(() => history.replaceState(null, "", address()), TYPING_PAUSE_MS);
    } else {
      history.pushState(null, "", address());
    }
    typing = event.target === search;
    ignored = [];
    show();
    const top = banner.hidden ? main : banner;
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }

  names.forEach(addFacet);
  form.addEventListener("input", onInput);
  search.addEventListener("change", () => typing && history.replaceState(null, "", address()));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    history.pushState(null, "", "#");
    readAddress();
  });
  // Following the link would replace the filters in the address.
  form.querySelector(".skip").addEventListener("click", (event) => {
    event.preventDefault();
    main.focus();
  });
  addEventListener("hashchange", () => {
    readAddress();
    if (!banner.hidden) banner.scrollIntoView();
  });
  form.hidden = false;
  document.body.classList.add("filtered");
  readAddress();
})();
