// Browsers ignore `download` on a page that was opened as a file, and let it fetch nothing.
// There, each download comes from a script beside it, which calls saveFile.
function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

for (const link of location.protocol === "file:" ? document.querySelectorAll("a[download]") : []) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const script = document.createElement("script");
    script.src = `${link.href}.js`;
    script.charset = "utf-8";
    document.head.append(script);
  });
}
