// Starts each part of the page, and follows the campaign.

import { setActivity } from "./activity.js";
import { openCampaigns } from "./campaigns.js";
import { startConversation } from "./conversation.js";
import { closeDialog } from "./dialog.js";
import { byId, fill, h, notify } from "./dom.js";
import { startListening } from "./listening.js";
import { startRules } from "./rules.js";
import { chooseSeat, resumeSeat } from "./seat.js";
import { follow, isDm, on, session } from "./session.js";
import { startSpeaking } from "./speaking.js";
import { startTable } from "./table.js";
import { startViews } from "./views.js";

const SLOW_MS = 300;

const openMenu = () => (isDm() ? openCampaigns() : chooseSeat()).catch((error) => notify(error.message));

let shownCampaign;

function drawHeading() {
  const { campaign, title } = session.table;
  if (campaign !== shownCampaign) {
    shownCampaign = campaign;
    if (!isDm() && !resumeSeat()) openMenu();
  }
  document.title = `${campaign} · Henchman`;
  byId("campaign-name").textContent = isDm() ? campaign : (session.speaker ?? "Pick a character");
  byId("campaign-game").textContent = title;
}

let slowTimer;

function showBusy(label) {
  clearTimeout(slowTimer);
  if (label) slowTimer = setTimeout(() => setActivity("request", label), SLOW_MS);
  else setActivity("request", "");
}

/** Typing anywhere on the page goes to the box. */
function catchTyping(event) {
  const inControl = event.target.closest("input, select, dialog");
  if (!inControl && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) byId("words").focus();
}

function turnAway(reason) {
  closeDialog();
  document.body.className = "locked";
  const logo = h("img", { src: "/static/favicon.svg", alt: "" });
  fill(document.body, h("main", { class: "opening" }, logo, h("h1", {}, "This table is private."), h("p", {}, reason)));
}

on("change", drawHeading);
on("busy", showBusy);
byId("campaign").addEventListener("click", openMenu);
addEventListener("keydown", catchTyping);
startViews();
startConversation();
startTable();
startRules();
startSpeaking();
startListening();
if (matchMedia("(pointer: fine)").matches) byId("words").focus();
follow().then(turnAway);
