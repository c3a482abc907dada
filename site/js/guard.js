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
  if (location.protocol === "file:") {
    explain(
      "Browsers won't run the lab from a file. Put this folder on any web host, " +
        "or run “python3 build.py serve” and open the address that it prints.",
    );
  } else {
    const slow = "The page is slow to arrive. Check your connection, then reload.";
    const waiting = setTimeout(() => explain(slow), 15000);
    const failed = () => {
      clearTimeout(waiting);
      explain(
        "The page's script did not load. Check your connection and reload. If that fails, " +
          "the browser may be too old, or the host may not be sending .js files as text/javascript.",
      );
    };
    addEventListener("error", (event) => event.target instanceof HTMLLinkElement || failed(), true);
  }
}
