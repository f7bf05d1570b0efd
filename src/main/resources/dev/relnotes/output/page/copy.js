// Puts a button beside each "--accept ID" that copies it.

function addCopyButton(box) {
  const option = box.querySelector("code");
  const button = create("button", box, { type: "button", textContent: "Copy", ariaLabel: "Copy " + option.textContent });
  button.addEventListener("click", async () => {
    // A page that is served over plain http may not use the clipboard. The reader then copies the selection.
    getSelection().selectAllChildren(option);
    try {
      await navigator.clipboard.writeText(option.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}
