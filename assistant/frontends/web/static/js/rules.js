// The tutor's topics, to browse and to search.

import { get } from "./api.js";
import { button, byId, fill, h, icon } from "./dom.js";
import { on, session } from "./session.js";
import { showView } from "./views.js";

const query = byId("rule-query");
let topics = [];
let loadedFor = null;

/** The sentence is put in the box and not said: it would change a real sheet. */
function offer(sentence) {
  showView("talk");
  byId("words").value = sentence;
  byId("words").focus();
}

function jumpTo(id) {
  query.value = "";
  browse();
  const topic = byId("topics").children[topics.findIndex((each) => each.id === id)];
  topic.open = true;
  topic.querySelector("summary").focus();
  topic.scrollIntoView({ block: "start" });
}

function drawTopic(topic, open) {
  const related = topics.filter(({ id }) => topic.related.includes(id));
  const row = (label, buttons) => buttons.length > 0 && h("div", { class: "buttons" }, h("span", { class: "eyebrow" }, label), buttons);
  return h(
    "details",
    { class: "topic", open },
    h("summary", {}, topic.title, icon("down")),
    h(
      "div",
      {},
      h("p", {}, topic.answer),
      h("p", { class: "hint" }, topic.detail),
      row("Try", topic.try_saying.map((sentence) => button(h("q", {}, sentence), () => offer(sentence)))),
      row("See also", related.map(({ id, title }) => button(title, () => jumpTo(id)))),
    ),
  );
}

function show(list, message, openFirst = false) {
  fill(byId("topics"), list.map((topic, index) => drawTopic(topic, openFirst && index === 0)));
  byId("rule-count").textContent = message;
}

const browse = () => show(topics, `${topics.length} rules of ${session.table.title}`);

async function search() {
  const q = query.value.trim();
  if (!q) return browse();
  try {
    const found = await get("rules", { q });
    if (q !== query.value.trim()) return;
    show(found, found.length ? "Best match first" : `${session.table.title} has no rule like that.`, true);
  } catch (error) {
    show([], error.message);
  }
}

async function load() {
  // The sentences to try hold the characters' names.
  const cast = JSON.stringify([session.table.game, session.table.cards.map(({ name }) => name)]);
  if (loadedFor === cast) return;
  loadedFor = cast;
  try {
    topics = (await get("rules")).sort((a, b) => a.title.localeCompare(b.title));
    await search();
  } catch (error) {
    loadedFor = null;
    show([], error.message);
  }
}

export function startRules() {
  let timer;
  const searchSoon = (event) => {
    event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(search, 250);
  };
  query.addEventListener("input", searchSoon);
  byId("rule-search").addEventListener("submit", searchSoon);
  on("change", load);
}
