// Shows only the entries that have every word of the search, whatever their case and accents.
const simplified = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const box = document.querySelector("input[type=search]");
const entries = [...document.querySelectorAll("[data-words]")];
const texts = entries.map((entry) => simplified(`${entry.dataset.words} ${entry.textContent}`));

function search() {
  const words = simplified(box.value).split(/\s+/);
  entries.forEach((entry, index) => (entry.hidden = !words.every((word) => texts[index].includes(word))));
  for (const group of document.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-words]:not([hidden])");
  }
  document.querySelector(".nothing").hidden = entries.some((entry) => !entry.hidden);
}

box.hidden = false;
box.addEventListener("input", search);
// Going back to the page puts the last search back in the box.
addEventListener("pageshow", search);
