"use strict";
(() => {
  const FACETS = { project: "Project", kind: "Kind", component: "Component", release: "Release" };
  const names = Object.keys(FACETS);
  const form = document.getElementById("filters");
  const search = document.getElementById("search");
  const sections = [...document.querySelectorAll("main section")];
  const items = [...document.querySelectorAll(".item")].map((element) => ({
    element,
    isEntry: element.classList.contains("entry"),
    text: element.textContent.toLowerCase(),
    values: Object.fromEntries(names.map((name) => [name, (element.dataset[name] || "").split("\n").filter(Boolean)])),
  }));
  const total = items.filter((item) => item.isEntry).length;
  const choices = Object.fromEntries(names.map((name) => [name, new Map()]));

  function create(tag, parent, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function addFacet(name) {
    const values = [...new Set(items.flatMap((item) => item.values[name]))];
    if (values.length === 0) return;
    if (name !== "release") values.sort((a, b) => a.localeCompare(b));
    const facet = create("details", form, { open: matchMedia("(min-width: 50rem)").matches });
    create("summary", facet, { textContent: FACETS[name] });
    const list = create("div", facet);
    for (const value of values) {
      const label = create("label", list);
      const box = create("input", label, { type: "checkbox", name, value });
      create("span", label, { textContent: value });
      choices[name].set(value, { box, count: create("span", label, { className: "count" }) });
    }
  }

  function chosen(name) {
    return new Set([...choices[name]].filter(([, choice]) => choice.box.checked).map(([value]) => value));
  }

  // A count says how many entries its choice would show, given the search and the other facets.
  function show() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const wanted = Object.fromEntries(names.map((name) => [name, chosen(name)]));
    const counts = Object.fromEntries(names.map((name) => [name, new Map()]));
    let shown = 0;
    for (const item of items) {
      const found = words.every((word) => item.text.includes(word));
      const failed = names.filter((name) => wanted[name].size > 0 && !item.values[name].some((value) => wanted[name].has(value)));
      const hidden = !found || failed.length > 0;
      if (item.element.hidden !== hidden) item.element.hidden = hidden;
      if (!item.isEntry || !found || failed.length > 1) continue;
      if (!hidden) shown++;
      for (const name of hidden ? failed : names) {
        for (const value of item.values[name]) counts[name].set(value, (counts[name].get(value) || 0) + 1);
      }
    }
    const filtering = words.length > 0 || names.some((name) => wanted[name].size > 0);
    for (const section of sections) section.hidden = filtering && !section.querySelector(".item:not([hidden])");
    for (const name of names) {
      for (const [value, choice] of choices[name]) choice.count.textContent = counts[name].get(value) || 0;
    }
    document.getElementById("shown").textContent = `${shown} of ${total} entries`;
  }

  function readAddress() {
    const state = new URLSearchParams(location.hash.slice(1));
    search.value = state.get("q") || "";
    for (const name of names) {
      for (const [value, choice] of choices[name]) choice.box.checked = state.getAll(name).includes(value);
    }
    show();
  }

  function writeAddress() {
    const state = new URLSearchParams(search.value ? { q: search.value } : {});
    for (const name of names) chosen(name).forEach((value) => state.append(name, value));
    history.replaceState(null, "", "#" + state);
    show();
  }

  names.forEach(addFacet);
  form.addEventListener("input", writeAddress);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    history.replaceState(null, "", "#");
    readAddress();
  });
  // Following the link would replace the filters in the address.
  form.querySelector(".skip").addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("notes").focus();
  });
  addEventListener("hashchange", readAddress);
  form.hidden = false;
  document.body.classList.add("filtered");
  readAddress();
})();
