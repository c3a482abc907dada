// Inlined in index.html, so that it still runs when the page's other scripts can't.
{
  /** @param {string} text */
  const explain = (text) => {
    const message = document.getElementById("splash-message");
    if (message) message.textContent = text;
    else if (document.readyState === "loading") {
      addEventListener("DOMContentLoaded", () => explain(text));
    }
  };
  /** The first cause is the real one. What fails next only follows from it. */
  let explained = false;
  /** @param {string} cause */
  const fail = (cause) => {
    if (!explained) explain(cause);
    explained = true;
  };
  if (location.protocol === "file:") {
    fail(
      "Browsers won't run the lab from a file. Put this folder on any web host, " +
        "or run “python3 build.py serve” and open the address that it prints.",
    );
  } else if (origin === "null") {
    fail(
      "This page is in a sandbox that cuts it off from its own files. Open it in a tab of its " +
        "own, or add allow-same-origin to the sandbox.",
    );
  } else {
    const slow = "The page is slow to arrive. Check your connection, then reload.";
    setTimeout(() => explained || explain(slow), 15000);
    /** A browser hides why a script failed, so ask for it again without following a redirect.
     * @param {Event} event */
    const failed = async ({ target }) => {
      if (target instanceof HTMLLinkElement) return;
      const script = target instanceof HTMLScriptElement ? target.src : "";
      const reply = script ? await fetch(script, { redirect: "manual" }).catch(() => null) : null;
      fail(
        reply?.type === "opaqueredirect"
          ? "This host redirects the lab's files to another address, and the lab runs only from " +
              "one. Publish it on a plain web host, and link to it from here."
          : "The page's script did not load. Check your connection and reload. If that fails, the " +
              "browser may be too old, or the host may not be sending .js files as text/javascript.",
      );
    };
    addEventListener("error", failed, true);
  }

  // In a sandbox without allow-forms, a form's button does nothing at all. No form here sends
  // anything, so each is told directly. Enter in a field also comes as a click on the button.
  addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest?.("button");
    if (button?.type !== "submit" || !button.form || event.defaultPrevented) return;
    event.preventDefault();
    if (button.form.reportValidity()) {
      button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true, submitter: button }));
    }
  });
}
