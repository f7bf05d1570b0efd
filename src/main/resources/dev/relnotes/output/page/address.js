// Keeps the filter in the page's address, as in "#q=fuel&project=rocket", so that it can be shared and Back undoes it.

// Browsers refuse a page that rewrites its address for every key.
const TYPING_PAUSE_MS = 250;

let typing = false;
let pendingAddress;

function address() {
  const state = new URLSearchParams(search.value ? { q: search.value } : {});
  const { wanted } = currentFilter();
  for (const name of FACET_NAMES) wanted[name].forEach((value) => state.append(name, value));
  return "#" + state;
}

// Sets the search box and the checkboxes from the address, and shows the results.
function readAddress() {
  clearTimeout(pendingAddress);
  typing = false;
  const state = new URLSearchParams(location.hash.slice(1));
  search.value = state.get("q") || "";
  const ignored = [];
  for (const name of FACET_NAMES) {
    const { choices } = facets[name];
    const wanted = state.getAll(name).map((value) => keyOf(name, value));
    for (const [value, choice] of choices) choice.box.checked = wanted.includes(value);
    const unknown = state.getAll(name).filter((value) => !choices.has(keyOf(name, value)));
    ignored.push(...unknown.map((value) => `${name} “${value}”`));
  }
  showResults(ignored);
}

function goTo(hash) {
  if (hash !== location.hash) history.pushState(null, "", hash);
  readAddress();
}

// Each choice is one step for Back, and so is a whole run of typing.
function recordInput(input) {
  clearTimeout(pendingAddress);
  if (typing && input === search) {
    pendingAddress = setTimeout(recordTyping, TYPING_PAUSE_MS);
  } else {
    history.pushState(null, "", address());
  }
  typing = input === search;
}

function recordTyping() {
  if (typing) history.replaceState(null, "", address());
}
