/** What the build wrote into index.html. @type {import("./types").Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");
