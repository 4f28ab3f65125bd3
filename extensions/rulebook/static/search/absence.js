// Whether a query asks about a subject that the edition lacks. The twin of search/absence.py.
"use strict";

(() => {
  const { bookOf, rounded } = RulebookSearch;
  const { limits } = RulebookSearch.settings;

  RulebookSearch.missingTopic = (query, ranked, topics) => {
    const named = query.index.data.topic_names?.[[...query.terms.keys()].sort().join(" ")];
    const topic =
      topics.find(({ record }) => record.title === named) ??
      topics
        .slice(0, limits.rival_topics)
        .find((each) => !ranked.length || rivals(query, each, ranked[0]));
    return topic?.record;
  };

  /** @type {(query: Search.Query, topic: Search.Hit, best: Search.Hit) => boolean} */
  function rivals(query, topic, best) {
    const isImported = best.record.page.startsWith("local/");
    if (isImported && topic.record.id === bookOf(best.record.id)) return false;
    const [topicShare, ruleShare] = [share(query, topic), share(query, best)];
    if (best.score > topic.score && ruleShare === 1 && topicShare < 1) return false;
    const lead = rounded(topic.score - best.score + limits.topic_share * (topicShare - ruleShare));
    if (query.terms.size > 1 && query.index.data.gaps.includes(topic.record.title)) {
      return lead > (query.meaning ? limits.topic_lead : limits.topic_lead_by_words);
    }
    return lead > limits.weak_topic_lead;
  }

  /** @param {Search.Query} query @param {Search.Hit} hit */
  function share(query, { position }) {
    const terms = [...query.strengths.keys()];
    return rounded(query.shareIn(terms.filter((term) => query.index.postings(term).has(position))));
  }
})();
