// Answering a query. The twin of search/searcher.py.
(() => {
  "use strict";
  const { words, rounded, sortedBy, Index, Numbers, Query } = RulebookSearch;
  const { bookOf, rank, bestPassage, snippet, marks } = RulebookSearch;

  const OUTSIDE = "The answer may lie outside this edition";

  class Searcher {
    /** @param {object} data what search/export.py wrote */
    constructor(data) {
      this.data = data;
      this.index = new Index(data);
      this.numbers = new Numbers(data);
      this.places = new Map(data.records.map((record, place) => [record.id, place]));
      const offers = data.offers.map(([kind, title, url, names, rule]) => {
        return { kind, title, url, names, rule };
      });
      this.offers = offers.filter(({ kind }) => kind !== "outside");
      this.absent = offers.filter(({ kind }) => kind === "outside");
      /** The key and short name of each book that has rules here. */
      this.books = [...new Set(data.records.map(({ id }) => bookOf(id)))].map((key) => {
        return [key, data.books[key]];
      });
    }

    /** What `rulebook search --json` prints, but that a refusal is a notice. */
    search(text, limit = 10, book = "") {
      const longest = this.data.limits.query_length;
      if ([...text].length > longest) {
        const refusal = `That query is too long: the most is ${longest} characters.`;
        return { results: [], also: [], notices: [refusal] };
      }
      const numbered = this.numbers.read(text, words(text));
      const query = new Query(this.index, numbered.text);
      const asked = numbered.ids.filter((id) => !book || book === bookOf(id));
      const hits = asked.map((id) => [this.place(id), id]);
      const [ranked, score] = rank(query, book, limit);
      const found = new Map();
      for (const [place, id] of [...hits, ...ranked.map((place) => [place])]) {
        if (found.size < limit && !found.has(place)) found.set(place, id);
      }
      const notices = [...query.corrections].map(
        ([typed, meant]) => `Read “${typed}” as “${meant}”.`,
      );
      notices.push(...numbered.notices);
      if (!numbered.notices.length && !numbered.ids.length) {
        notices.push(...this.doubts(query, ranked, score));
      }
      return {
        results: [...found].map(([place, id]) => this.result(query, place, id)),
        also: found.size || !query.phrases.length ? this.also(query, [...found.keys()]) : [],
        notices: [...new Set(notices)],
      };
    }

    place(id) {
      return this.places.get(id) ?? this.place(id.slice(0, -1));
    }

    result(query, place, id) {
      const record = this.index.records[place];
      const terms = this.index.terms(place);
      const asked = record.passages.find((passage) => passage.id === id);
      const passage = asked ?? bestPassage(query, record, terms);
      const book = bookOf(passage.id);
      const number = passage.id.slice(book.length + 1);
      const text = snippet(query, record, terms, passage);
      return {
        id: passage.id,
        label: `${this.data.books[book]} ${number}`,
        title: record.title,
        above: record.above,
        snippet: text,
        highlights: marks(query, text),
        url: `${record.page}.html#${number}`,
      };
    }

    liked(query, offers, best) {
      const liked = offers.flatMap((offer) => {
        const likeness = rounded(Math.max(...offer.names.map((name) => query.likeness(name))));
        const named = offer.kind === "country" && rounded(query.names(offer.names[0])) === 1;
        const worthIt = likeness >= this.data.limits.offer || named || offer.rule === best;
        return worthIt ? [[likeness, offer]] : [];
      });
      return liked.sort(([a], [b]) => b - a);
    }

    also(query, places) {
      const first = this.index.records[places[0]]?.id;
      const offers = this.liked(query, this.offers, first).map(([, offer]) => offer);
      const isBest = (offer) => offers.find(({ kind }) => kind === offer.kind) === offer;
      const shown = sortedBy(offers, (offer) => [!isBest(offer)]).slice(0, this.data.limits.offers);
      return shown.map(({ kind, title, url }) => ({ kind, title, url }));
    }

    doubts(query, places, score) {
      const { limits } = this.data;
      let fit = 0;
      if (places.length) {
        const terms = this.index.terms(places[0]);
        const names = [terms.headings, terms.title, ...terms.above, ...terms.questions];
        fit = rounded(Math.max(...names.map((name) => query.likeness(name))));
      }
      const [likeness, topic] = this.liked(query, this.absent)[0] ?? [];
      if (topic && (likeness > fit || likeness >= limits.same_topic)) {
        return [`${OUTSIDE}, in ${topic.title}.`];
      }
      if (!query.terms.length || query.phrases.length) return [];
      return score * query.knownShare < limits.weak ? [`No rule matches well. ${OUTSIDE}.`] : [];
    }
  }

  RulebookSearch.Searcher = Searcher;
})();
