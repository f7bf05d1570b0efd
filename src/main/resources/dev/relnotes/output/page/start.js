// Connects the page's events to the other files, and shows the filter that the address names.

// Handles an event in place of the browser, which would reload the page or drop the filter from the address.
function takeOver(element, type, action) {
  element.addEventListener(type, (event) => {
    event.preventDefault();
    action();
  });
}

FACET_NAMES.forEach(addFacet);
all(".accept").forEach(addCopyButton);

form.addEventListener("input", (event) => {
  recordInput(event.target);
  showResults();
  if ((banner.hidden ? main : banner).getBoundingClientRect().top < 0) scrollToResults();
});
search.addEventListener("change", recordTyping);
takeOver(form, "submit", focusResults);
takeOver(form, "reset", () => goTo("#"));
takeOver(form.querySelector(".skip"), "click", focusResults);
for (const link of document.querySelectorAll(".overview a, #gate a")) {
  takeOver(link, "click", () => {
    goTo(link.getAttribute("href"));
    focusResults();
  });
}
addEventListener("hashchange", () => {
  readAddress();
  if (!banner.hidden) scrollToResults();
});

form.hidden = false;
document.body.classList.add("filtered");
readAddress();
if (!banner.hidden) scrollToResults();
