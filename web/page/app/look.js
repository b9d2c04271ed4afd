// Gives a page of text the theme and the text size that were chosen in the console. It is not a
// module, since the browser would paint the page before it ran one.
{
  /** @typedef {{ theme?: string, "text-size"?: string }} Preferences */

  /** @returns {Preferences} None, if the profile is missing, damaged or out of reach. */
  const stored = () => {
    try {
      // The first line of a save is its checksum.
      const json = localStorage.getItem("pocketcade/profile.save")?.split("\n")[1] ?? "{}";
      /** @type {unknown} */
      const profile = JSON.parse(json);
      return /** @type {{ preferences?: Preferences }} */ (profile).preferences ?? {};
    } catch {
      return {};
    }
  };

  const follow = () => {
    const { theme, "text-size": size = "" } = stored();
    const { style } = document.documentElement;
    style.colorScheme = theme === "light" || theme === "dark" ? theme : "";
    style.setProperty("--text-size", ["125", "150", "200"].includes(size) ? `${size}%` : "100%");
  };

  follow();
  // The choice may change in another tab, or before Forward comes back to this page.
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);
}
