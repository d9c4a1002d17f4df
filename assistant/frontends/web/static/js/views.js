// Which of the talk and the views beside it is showing.

export const wide = matchMedia("(min-width: 52rem)");
const tabs = document.querySelectorAll(".views button");

export function showView(view) {
  // A wide screen always shows the talk, beside one of the others.
  if (wide.matches && view === "talk") view = document.body.dataset.view.replace("talk", "table");
  document.body.dataset.view = view;
  tabs.forEach((tab) => tab.setAttribute("aria-current", tab.dataset.view === view));
}

export function startViews() {
  tabs.forEach((tab) => tab.addEventListener("click", () => showView(tab.dataset.view)));
  wide.addEventListener("change", () => showView("talk"));
  showView("talk");
}
