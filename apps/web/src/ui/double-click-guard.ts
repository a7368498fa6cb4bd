// The first click of a double click may change the page. Suppresses the second click if it lands on a
// different control.
let lastClicked: Element | null | undefined;

window.addEventListener(
  "click",
  (event) => {
    const control = (event.target as Element).closest("button, a, label, summary, dialog");
    if (event.detail > 1 && control && control !== lastClicked) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastClicked = control;
  },
  { capture: true },
);
