// Soft Square's toy, from the launcher's card.

import assert from "node:assert/strict";
import { visiting } from "./suite.js";
import { controlNamed, eventually, UPRIGHT } from "./visit.js";

visiting(
  "the card opens a toy, which is thrown by a finger and outlasts a reload",
  async (visit) => {
    await visit.open();
    await visit.tap("Soft Square");
    await visit.says(/a side of 170 pixels/);
    await visit.says(/It stands still/);
    const resting = (await visit.state()).corners;

    // The field fills the screen between the toolbar and the buttons.
    const toss = await controlNamed("Toss", () => visit.controls());
    await visit.swipe([180, toss.y - 70], [180, 120]);
    await eventually(async () => assert.notDeepEqual((await visit.state()).corners, resting));

    await eventually(() => assert.match(visit.page.url(), /toy/));
    await visit.reload();
    await visit.says(/a side of 170 pixels/);
    await visit.tap("The 8 requirements");
    await visit.reaches({ soft: false, running: false, effects: [] });
  },
  UPRIGHT,
);
