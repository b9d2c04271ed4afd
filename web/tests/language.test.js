// The language of the page, from the browser, a link or an earlier visit.

import assert from "node:assert/strict";
import { blockStorage } from "./spies.js";
import { visiting } from "./suite.js";

const ROMANIAN = { locale: "ro-MD", viewport: { width: 800, height: 600 } };

visiting(
  "the page starts in the browser's language, until a link chooses another for good",
  async (visit) => {
    const language = () => visit.page.locator("html").getAttribute("lang");
    await visit.open("?game=mechanics");
    assert.deepEqual([await language(), await visit.page.title()], ["ro", "Mecanică"]);
    await visit.open("?language=en");
    await visit.open("?game=mechanics");
    assert.deepEqual([await language(), await visit.page.title()], ["en", "Mechanics"]);
  },
  ROMANIAN,
);

visiting("a failure to load is told in the remembered language", async (visit) => {
  await visit.page.addInitScript(() => {
    if (!location.search) WebAssembly.instantiateStreaming = () => Promise.reject(new Error());
  });
  await visit.open("?language=ro");
  await visit.page.goto(visit.server.url);
  await visit.page.getByRole("alert").getByText("nu s-a putut încărca").waitFor();
});

visiting("blocked storage is told in the link's language", async (visit) => {
  await visit.page.addInitScript(blockStorage);
  await visit.open("?language=ro");
  await visit.says(/browserul blochează/);
});
