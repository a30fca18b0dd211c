// In a large site, the long parts of a page come compressed.
const unpacked = Promise.all(
  [...document.querySelectorAll("[data-packed]")].map(async (box) => {
    const bytes = Uint8Array.from(atob(box.dataset.packed), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    box.outerHTML = await new Response(stream).text();
  }),
);
