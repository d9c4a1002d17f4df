// Starts each part of the page, and follows the campaign.

import { setActivity } from "./activity.js";
import { forgetKey, keepKey } from "./api.js";
import { openCampaigns } from "./campaigns.js";
import { keepTyping, startConversation } from "./conversation.js";
import { closeDialog } from "./dialog.js";
import { byId, h, notify } from "./dom.js";
import { startListening } from "./listening.js";
import { startPrep } from "./prep.js";
import { startRules } from "./rules.js";
import { chooseSeat, startSeat } from "./seat.js";
import { follow, isDm, on, ownCards, session } from "./session.js";
import { startSpeaking } from "./speaking.js";
import { startSuggestions } from "./suggestion.js";
import { startTable } from "./table.js";
import { startTracker } from "./tracker.js";
import { startViews } from "./views.js";

const SLOW_MS = 300;

const openMenu = () => (isDm() ? openCampaigns() : chooseSeat()).catch((error) => notify(error.message));

function enterCampaign() {
  keepKey(session.table.role);
  closeDialog(); // whatever it holds belongs to the last campaign
  document.body.dataset.role = session.table.role;
}

function drawHeading() {
  const { campaign, title } = session.table;
  const playing = ownCards().map(({ name }) => name).join(", ");
  document.title = `${campaign} · Henchman`;
  byId("campaign-name").textContent = isDm() ? campaign : (session.speaker ?? "Pick a character");
  byId("campaign-game").textContent = playing ? `playing ${playing}` : title;
}

let slowTimer;

function showBusy(label) {
  clearTimeout(slowTimer);
  if (label) slowTimer = setTimeout(() => setActivity("request", label), SLOW_MS);
  else setActivity("request", "");
}

/** Typing anywhere on the page goes to the box. */
function catchTyping(event) {
  const inControl = event.target.closest("input, select, textarea, dialog");
  if (!inControl && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) byId("words").focus();
}

function turnAway(reason) {
  closeDialog();
  forgetKey();
  keepTyping();
  document.body.className = "locked";
  const logo = h("img", { src: "/static/favicon.svg", alt: "" });
  document.body.append(h("main", { class: "opening" }, logo, h("h1", {}, "This table is private."), h("p", {}, reason)));
}

on("campaign", enterCampaign);
on("change", drawHeading);
on("busy", showBusy);
byId("campaign").addEventListener("click", openMenu);
addEventListener("keydown", catchTyping);
startViews();
startSeat();
startConversation();
startTable();
startRules();
startPrep();
startTracker();
startSuggestions();
startSpeaking();
startListening();
if (matchMedia("(pointer: fine)").matches) byId("words").focus();
follow().then(turnAway);
