// The search of `qifproof list`, on the index and the rules in search-index.js.
// Each function has its namesake in catalogue/words.py or catalogue/search.py.
const find = (() => {
  const { symbols, skipped, sorts, endings, shortestStem, shortestPrefix, shortestMistyped } = searchIndex;
  const PART_OF_A_NAME = 1, ELSEWHERE = 2;
  const rewrites = searchIndex.rewrites.map(([pattern, replacement]) => [new RegExp(pattern, "gu"), replacement]);
  const split = (text) => text.split(" ").filter(Boolean);
  const documents = searchIndex.documents.map(([key, names, measures, text]) => ({
    key,
    names: names.map(split),
    measures: measures.map(split),
    allWords: [...names, ...measures, text].flatMap(split),
  }));
  const vocabulary = [...new Set(documents.flatMap((each) => each.allWords))];
  const meets = (wanted, found) => found.some((word) => wanted.has(word));

  function words(text) {
    const letters = [...text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase()];
    const plain = letters.map((letter) => (letter in symbols ? ` ${symbols[letter]} ` : letter)).join("");
    let spaced = ` ${(plain.match(/[0-9]+(?:\.[0-9]+)*|(?:(?![0-9])[\p{L}\p{N}])+/gu) ?? []).join(" ")} `;
    for (const [pattern, replacement] of rewrites) spaced = spaced.replace(pattern, replacement);
    return split(spaced);
  }

  function terms(query) {
    const every = [...new Set(words(query))];
    const telling = every.filter((word) => !skipped.includes(word));
    return telling.length ? telling : every;
  }

  function matches(term, word) {
    if (word.includes("#") && !term.includes("#")) return word.split("#").some((part) => matches(term, part));
    if (/[#.]/.test(term)) return word === term || word.startsWith(`${term}.`);
    if (term.length < shortestPrefix || /^[0-9]/.test(term)) return word === term;
    const stems = endings.filter((ending) => term.endsWith(ending)).map((ending) => term.slice(0, -ending.length));
    return word.startsWith(stems.find((stem) => stem.length >= shortestStem) ?? term) || term === `${word}s`;
  }

  const shortened = (word) => [word, ...[...word].map((_, place) => word.slice(0, place) + word.slice(place + 1))];
  function isNear(term, word) {
    if (Math.abs(term.length - word.length) > 1 || Math.min(term.length, word.length) < shortestMistyped) return false;
    return !/[0-9#]/.test(term + word) && meets(new Set(shortened(term)), shortened(word));
  }

  function cost({ names, measures }, wanted) {
    const hasMore = (name) => name.some((word) => !sorts.includes(word) && !wanted.some((each) => each.has(word)));
    const byName = (name) => {
      const elsewhere = wanted.filter((each) => !meets(each, name));
      const inText = elsewhere.filter((each) => !meets(each, measures.flat()));
      return ELSEWHERE * (elsewhere.length + inText.length) + PART_OF_A_NAME * hasMore(name);
    };
    const isAMeasure = measures.some((measure) => !hasMore(measure) && wanted.every((each) => meets(each, measure)));
    return Math.min(...names.map(byName), isAMeasure ? ELSEWHERE : Infinity);
  }

  function costsOf(wanted) {
    const matching = documents.filter(({ allWords }) => wanted.every((each) => meets(each, allWords)));
    const costs = new Map();
    for (const [value, key] of matching.map((each) => [cost(each, wanted), each.key]).sort((a, b) => a[0] - b[0])) {
      if (!costs.has(key)) costs.set(key, value);
    }
    return costs;
  }

  // The keys, best first, and the words that stood in for any that occur nowhere.
  return (query) => {
    const wanted = new Map(), takenFor = new Map();
    for (const term of terms(query)) {
      let found = vocabulary.filter((word) => matches(term, word));
      if (!found.length && !sorts.includes(term)) {
        found = vocabulary.filter((word) => isNear(term, word)).sort();
        takenFor.set(term, found);
      }
      wanted.set(term, new Set(found));
    }
    let costs = wanted.size ? costsOf([...wanted.values()]) : new Map();
    const specific = [...wanted].filter(([term]) => !sorts.includes(term)).map(([, found]) => found);
    const isAName = [...costs.values()].some((value) => value <= PART_OF_A_NAME);
    if (specific.length && specific.length < wanted.size && !isAName) {
      costs = costsOf([...specific, new Set(sorts)]);
      if (!costs.size) costs = costsOf(specific);
    }
    return { keys: [...costs.keys()], takenFor: costs.size ? takenFor : new Map() };
  };
})();
