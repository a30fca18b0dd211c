// Browsers ignore `download` on a page that was opened as a file, and let it fetch nothing.
// There, each text comes from a script beside it, which calls saveFile. A compressed file needs none,
// since no browser would display it.
function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

for (const link of location.protocol === "file:" ? document.querySelectorAll('a[download]:not([href$=".gz"])') : []) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const script = document.createElement("script");
    script.src = `${link.href}.js`;
    script.charset = "utf-8";
    document.head.append(script);
  });
}
